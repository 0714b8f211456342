// Areas, cuts and blockers as one agent meets them.
import { convexParts, grown, sidesOf } from '../../geometry/convex.ts';
import { type PlanBox, planBoxOf } from '../../geometry/plan-box.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import type { BakeInput } from '../bake-input.ts';
import { isFor, type Prism } from '../nav-edits.ts';
import type { Volume } from './face.ts';

/** `barred` is an area that the agent may not enter. */
export type MarkEffect = 'area' | 'barred' | 'cut' | 'blocker';

export interface Mark {
  readonly effect: MarkEffect;
  readonly id: string;
  readonly box: PlanBox;
  readonly volumes: readonly Volume[];
  /** Equal for marks that do the same to the ground. */
  readonly signature: string;
}

/** A blocker does not close ground that is level with its top, or just clears the agent's head. */
const BLOCKER_SLACK_M = 0.01;

/** In the order that they apply. The last area claims its ground first, so that those under it do not cut it up. */
export function areasAndCuts({ areas = [], cuts = [] }: BakeInput, agent: Agent): Mark[] {
  const ofAreas = areas.map((area) =>
    isFor(area, agent.id) ? markOf('area', area.id, area, 0) : markOf('barred', area.id, area, agent.radius),
  );
  const ofCuts = cuts.filter((cut) => isFor(cut, agent.id)).map((cut) => markOf('cut', cut.id, cut, 0));
  return [...ofCuts, ...ofAreas.toReversed()];
}

/** For patches and surfaces. Baked ground has its blockers marked in the voxels. */
export function blockerMarks({ blockers }: BakeInput, agent: Agent): Mark[] {
  return blockers.map(({ id, footprint, bottom, top }) => {
    const reach = { footprint, bottom: bottom - agent.height + BLOCKER_SLACK_M, top: top - BLOCKER_SLACK_M };
    return markOf('blocker', id, reach, agent.radius);
  });
}

function markOf(effect: MarkEffect, id: string, { footprint, bottom, top }: Prism, growth: number): Mark {
  const parts = convexParts(footprint.map(([x, z]): Vec3 => [x, bottom, z]));
  const outlines = parts.map((part) => grown(part, growth));
  const floorAndCeiling = [
    (point: Vec3): number => point[1] - bottom,
    (point: Vec3): number => top - point[1],
  ];
  return {
    effect,
    id,
    box: planBoxOf(outlines.flat()),
    volumes: outlines.map((outline) => ({
      box: planBoxOf(outline),
      sides: sidesOf(outline),
      floorAndCeiling,
    })),
    signature: JSON.stringify([effect, id, footprint, bottom, top, growth]),
  };
}
