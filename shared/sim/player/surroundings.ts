// What there is to bump into near a place.
import { memoize } from '../../base/memoize.ts';
import { soupOfPrimitives } from '../../geometry/primitives.ts';
import { SoupIndex, treeOf } from '../../geometry/soup-index.ts';
import { type Bounds, boundsOfPoints, cornersOf, type TriangleSoup } from '../../geometry/soup.ts';
import { add, lerp, meanOf, raised, type Vec3 } from '../../geometry/vec3.ts';
import { Body, BodyIndex } from '../props/body.ts';
import { npcsAround } from '../props/people.ts';
import type { DestructibleSpec, GateSpec } from '../props/specs.ts';
import type { Scenario, Stage } from '../scenario.ts';
import type { World } from '../world.ts';
import { type Bystander, type Capsule, type Facet, facetOf } from './capsule.ts';

type Blocker = Body<DestructibleSpec | GateSpec>;

/** Metres. The navmesh may be this far from the ground that it was baked from, on top of a step. */
const BAKE_ERROR = 0.3;

const blockersOf = memoize(
  ({ destructibles, gates }: Scenario) =>
    new BodyIndex([...destructibles, ...gates].map((spec) => new Body(spec))),
);

const facetsOfBlocker = memoize(({ spec }: Blocker): Facet[] => {
  const soup = soupOfPrimitives([{ shape: 'box', ...spec }]);
  return Array.from(
    { length: soup.indices.length / 3 },
    (_, triangle) => facetAt(soup, triangle) ?? [],
  ).flat();
});

function facetAt(soup: TriangleSoup, triangle: number): Facet | undefined {
  return facetOf(...cornersOf(soup, triangle));
}

/** The level's triangles, and the navmesh wherever it has none under it, as on a patch. */
class Ground {
  /** The least height of anything. */
  readonly lowest: number;
  private readonly collision: TriangleSoup;
  private readonly index: SoupIndex<TriangleSoup>;
  private readonly navmesh: TriangleSoup;
  private readonly tolerance: number;
  private readonly isBridge = new Map<number, boolean>();

  constructor({ collision, meshes }: Stage) {
    const { vertices = new Float32Array(), detailTriangles = new Uint32Array(), agent } = meshes.at(0) ?? {};
    this.collision = collision;
    this.index = new SoupIndex([collision]);
    this.navmesh = { positions: vertices, indices: detailTriangles };
    this.tolerance = (agent?.climb ?? 0) + BAKE_ERROR;
    const heights = [collision.positions, vertices].flatMap((points) => boundsOfPoints(points)?.min[1] ?? []);
    this.lowest = heights.length > 0 ? Math.min(...heights) : 0;
  }

  within(bounds: Bounds): Facet[] {
    const facets: Facet[] = [];
    treeOf(this.collision).visit(bounds, (triangle) => {
      const facet = facetAt(this.collision, triangle);
      if (facet) facets.push(facet);
    });
    treeOf(this.navmesh).visit(bounds, (triangle) => {
      const facet = facetAt(this.navmesh, triangle);
      if (!facet) return;
      const isBridge = this.isBridge.get(triangle) ?? this.hangsInTheAir(facet);
      this.isBridge.set(triangle, isBridge);
      if (isBridge) facets.push(facet);
    });
    return facets;
  }

  private hangsInTheAir({ corners }: Facet): boolean {
    const middle = meanOf(corners);
    return [middle, ...corners.map((corner) => lerp(middle, corner, 0.6))].some(
      ([x, y, z]) => this.index.crossings(x, z, y - this.tolerance, y + this.tolerance).length === 0,
    );
  }
}

export const groundOf = memoize((stage: Stage) => new Ground(stage));

/** The destructibles that stand and the gates that are closed, opaque or not. */
function blockersWithin({ stage, props }: World, bounds: Bounds): Blocker[] {
  return blockersOf(stage.scenario)
    .within(bounds)
    .filter(({ spec }) => props.isStanding(spec.id));
}

/** Whether one who stood there would be in a destructible or a closed gate. */
export function isInBlocker(world: World, feet: Vec3, { radius, height }: Capsule): boolean {
  const axisLength = height - 2 * radius;
  return blockersWithin(world, boundsAround(feet, height, radius)).some(
    (blocker) => blocker.distanceTo(blocker.nearestOnAxis(raised(feet, radius), axisLength)) < radius,
  );
}

/** A blocker with `inside` in it is left out, so that whoever finds themselves there can walk out. */
export function blockerFacetsWithin(world: World, bounds: Bounds, inside?: Vec3): Facet[] {
  const blockers = blockersWithin(world, bounds).filter((body) => !inside || body.distanceTo(inside) > 1e-9);
  return blockers.flatMap(facetsOfBlocker);
}

export function facetsWithin(world: World, bounds: Bounds, inside?: Vec3): Facet[] {
  return [...groundOf(world.stage).within(bounds), ...blockerFacetsWithin(world, bounds, inside)];
}

/** The living NPCs. */
export function bystandersNear(world: World, feet: Vec3, reach: number): Bystander[] {
  return npcsAround(world, { centre: feet, half: [0, 0, 0] }, reach).map(({ position, size }) => ({
    feet: position,
    radius: size.radius,
    height: size.height,
  }));
}

/** Of all within `reach` of an upright line. */
export function boundsAround(feet: Vec3, height: number, reach: number): Bounds {
  return { min: add(feet, [-reach, -reach, -reach]), max: add(raised(feet, height), [reach, reach, reach]) };
}
