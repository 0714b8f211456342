// Whether one place is cover, told by rays as an NPC would meet them.
import { rotateByYaw } from '../../geometry/angles.ts';
import { headingTo, movedAlong } from '../../geometry/outline.ts';
import { raised, type Vec3 } from '../../geometry/vec3.ts';
import type { CoverMarkup } from '../../nav/markup.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { SurfaceProbe } from '../../nav/surface-probe.ts';
import type { RayHit } from '../../sim/props/contract.ts';
import { CROUCH, EYES, GIRTH, PEEK_STEP } from '../../sim/npcs/stature.ts';
import { type Terrain, yawAlong } from './terrain.ts';

/** The fields of a `cover` object. */
export interface SuggestedCover {
  readonly position: Vec3;
  readonly rotation: number;
  readonly height: CoverMarkup['height'];
  readonly peekOver: boolean;
  readonly peekLeft: boolean;
  readonly peekRight: boolean;
  readonly object?: string;
}

export interface RatedCover {
  readonly cover: SuggestedCover;
  /** Higher the further it stretches to both sides. */
  readonly breadth: number;
}

/** Metres beyond the agent's radius within which something is cover. */
const REACH = 0.6;
/** Metres beyond the cover that a peek must see. */
const OUTLOOK = 3;
/** The share of a step aside after which the view must be clear already. */
const EARLY_PEEK = 0.75;
/** Body half-widths to each side at which more cover counts in a place's favour. */
const BREADTHS = [1.3, 1.6, 2];

export class CoverExaminer {
  private readonly terrain: Terrain;
  private readonly probe: SurfaceProbe;
  private readonly reach: number;
  private readonly halfWidth: number;
  private readonly standingEyes: number;

  constructor(terrain: Terrain) {
    const { agent, map } = terrain;
    this.terrain = terrain;
    this.probe = new SurfaceProbe(map.mesh, (polygon) => !map.closed[polygon]);
    this.reach = agent.radius + REACH;
    this.halfWidth = agent.radius * GIRTH;
    this.standingEyes = agent.height * EYES;
  }

  examine(place: MeshPoint, outward: Vec3): RatedCover | undefined {
    const { position } = place;
    const { standingEyes, halfWidth } = this;
    const rotation = this.yawOfFace(position, outward);
    if (rotation === undefined) return undefined;
    const facing = rotateByYaw([0, 0, 1], rotation);
    const screens = (height: number, aside: number): boolean =>
      [-aside, aside].every((side) => this.cast(position, facing, height, side));
    const hit = this.cast(position, facing, standingEyes * CROUCH, 0);
    if (
      !hit ||
      !screens(standingEyes * CROUCH, halfWidth) ||
      !screens((standingEyes * CROUCH) / 2, halfWidth)
    )
      return undefined;

    const isHigh = screens(standingEyes, halfWidth) && screens(standingEyes, 0);
    const peekOver = !isHigh && this.seesOut(position, facing, 0);
    const [peekLeft, peekRight] = [PEEK_STEP, -PEEK_STEP].map(
      (step) => !peekOver && this.peeks(place, facing, step),
    );
    if (!peekOver && !peekLeft && !peekRight) return undefined;
    const height = isHigh ? 'high' : 'low';
    const breadth = BREADTHS.filter((widths) => screens(standingEyes * CROUCH, widths * halfWidth)).length;
    const given = hit.object === undefined ? {} : { object: hit.object };
    return { cover: { position, rotation, height, peekOver, peekLeft, peekRight, ...given }, breadth };
  }

  /** `aside` is to the left. */
  private cast(
    feet: Vec3,
    facing: Vec3,
    height: number,
    aside: number,
    reach = this.reach,
  ): RayHit | undefined {
    const from = raised(movedAlong(feet, turnedLeft(facing), aside), height);
    return this.terrain.sight.cast(from, movedAlong(from, facing, reach));
  }

  /** The mesh's border only roughly follows a wall, so two rays find how the wall really runs. */
  private yawOfFace(feet: Vec3, outward: Vec3): number | undefined {
    const [left, right] = [this.halfWidth, -this.halfWidth].map((aside) => {
      const hit = this.cast(feet, outward, this.standingEyes * CROUCH, aside);
      return hit && movedAlong(movedAlong(feet, turnedLeft(outward), aside), outward, hit.share * this.reach);
    });
    return left && right && yawAlong(turnedLeft(headingTo(left, right)));
  }

  private seesOut(feet: Vec3, facing: Vec3, aside: number): boolean {
    return !this.cast(feet, facing, this.standingEyes, aside, this.reach + OUTLOOK);
  }

  private peeks({ polygon, position }: MeshPoint, facing: Vec3, step: number): boolean {
    if (!this.seesOut(position, facing, step) || !this.seesOut(position, facing, step * EARLY_PEEK))
      return false;
    const [x, , z] = movedAlong(position, turnedLeft(facing), step);
    this.probe.slide(polygon, position[0], position[2], x, z);
    return Math.hypot(this.probe.x - x, this.probe.z - z) < (1 - EARLY_PEEK) * PEEK_STEP;
  }
}

function turnedLeft([x, , z]: Vec3): Vec3 {
  return [z, 0, -x];
}
