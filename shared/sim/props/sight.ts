import { memoize } from '../../base/memoize.ts';
import type { BoxTree } from '../../geometry/box-tree.ts';
import { Segment } from '../../geometry/segment.ts';
import { treeOf } from '../../geometry/soup-index.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { World } from '../world.ts';
import { Body, BodyIndex } from './body.ts';
import type { RayHit, Sight } from './contract.ts';
import type { DestructibleSpec, GateSpec, PropScenario } from './specs.ts';

type Screens = Pick<PropScenario, 'destructibles' | 'gates'>;

/** A stage will do. */
export interface Scenery {
  readonly collision: TriangleSoup;
  readonly scenario: Screens;
}

const screensOf = memoize(({ destructibles, gates }: Screens) => {
  const opaque = [...destructibles, ...gates].filter((spec) => spec.opaque);
  return new BodyIndex(opaque.map((spec) => new Body(spec)));
});

export function createSight(world: World): Sight {
  return new StageSight(world.stage, (id) => world.props.isStanding(id));
}

/** Sight without a simulation. It is cheap to make: what it prepares is prepared on use, once for each stage. */
export class StageSight implements Sight {
  private readonly collision: TriangleSoup;
  private readonly screens: BodyIndex<DestructibleSpec | GateSpec>;
  private readonly isStanding: (id: string) => boolean;
  private readonly segment = new Segment();
  private triangles: BoxTree | undefined;
  // The ray that is being cast.
  private ignored: string | undefined;
  private anyHitWillDo = false;
  private object: string | undefined;

  /** Without `isStanding`, everything is as the level starts. */
  constructor({ collision, scenario }: Scenery, isStanding?: (id: string) => boolean) {
    const openGates = new Set(scenario.gates.filter((gate) => gate.open).map((gate) => gate.id));
    this.collision = collision;
    this.screens = screensOf(scenario);
    this.isStanding = isStanding ?? ((id) => !openGates.has(id));
  }

  isClear(from: Vec3, to: Vec3, ignored?: string): boolean {
    return !this.meets(from, to, ignored, true);
  }

  cast(from: Vec3, to: Vec3, ignored?: string): RayHit | undefined {
    if (!this.meets(from, to, ignored, false)) return undefined;
    const share = this.segment.reach;
    return this.object === undefined ? { share } : { share, object: this.object };
  }

  screensBetween(from: Vec3, to: Vec3): string[] | undefined {
    const { segment, screens } = this;
    this.anyHitWillDo = true;
    this.followLevel(segment.aim(from, to));
    if (segment.reach < 1) return undefined;
    const crossed: string[] = [];
    screens.tree.follow(segment, (index) => {
      const body = screens.bodies[index];
      if (body.entryOf(segment) < 1 && this.isStanding(body.spec.id)) crossed.push(body.spec.id);
    });
    return crossed;
  }

  private meets(from: Vec3, to: Vec3, ignored: string | undefined, anyHitWillDo: boolean): boolean {
    this.ignored = ignored;
    this.anyHitWillDo = anyHitWillDo;
    this.object = undefined;
    this.followLevel(this.segment.aim(from, to));
    this.screens.tree.follow(this.segment, this.tryScreen);
    return this.segment.reach < 1;
  }

  private followLevel(segment: Segment): void {
    this.triangles ??= treeOf(this.collision);
    this.triangles.follow(segment, this.tryTriangle);
  }

  private readonly tryTriangle = (triangle: number): void => {
    const { segment } = this;
    if (segment.reach < 0) return;
    const share = segment.crossingOfTriangle(this.collision, triangle);
    if (share < segment.reach) segment.reach = this.anyHitWillDo ? -1 : share;
  };

  private readonly tryScreen = (index: number): void => {
    const { segment } = this;
    const body = this.screens.bodies[index];
    const share = body.entryOf(segment);
    if (share >= segment.reach || body.spec.id === this.ignored || !this.isStanding(body.spec.id)) return;
    segment.reach = this.anyHitWillDo ? -1 : share;
    this.object = body.spec.id;
  };
}
