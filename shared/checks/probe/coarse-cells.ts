import { resolveBakeSettings } from '../../bake/settings.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { degrees, measured, metres } from '../figures.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import type { Passage } from './clearance.ts';
import type { Obstruction } from './finding.ts';
import { heightLine, middleOf, nameOf, passageLine } from './obstructions.ts';
import {
  bakePasses,
  cellHeightFixes,
  cellSizeFixes,
  climbFixes,
  heightFixes,
  radiusFixes,
} from './setting-fixes.ts';

/** From a point on the ground up to a height. */
export interface Upward {
  readonly foot: Vec3;
  readonly top: number;
}

/** The tightest places of some ground that the agent fits, and that the bake left out all the same. */
export interface TightSpots {
  readonly position: Vec3;
  readonly passage?: Passage;
  readonly headroom?: Upward;
  readonly step?: Upward;
  readonly slope?: number;
}

/** Names the margin that the cells use up. Undefined if none is that tight. */
export function lostToRounding(scene: NavScene, spots: TightSpots): Obstruction | undefined {
  const { agent, grid } = scene.mesh;
  const { settings } = scene.input;
  const { passage, headroom, step, slope } = spots;
  const cause = 'cells-too-coarse';
  const wide = `cells of ${metres(grid.cellSize)}`;
  const high = `cells ${metres(grid.cellHeight)} high`;

  if (passage && !bakePasses(settings, agent, { passage })) {
    const measure = passageLine(passage);
    return {
      cause,
      message: `${nameOf(passage)} ${measure.caption} wide fits this agent's ${measured(2 * agent.radius)}, but ${wide} close it`,
      position: middleOf(measure),
      measure,
      fixes: [...cellSizeFixes(scene, { passage }), ...radiusFixes(scene, passage)],
    };
  }
  if (headroom && !bakePasses(settings, agent, { headroom: extentOf(headroom) })) {
    const room = extentOf(headroom);
    return {
      cause,
      message: `headroom ${measured(room)} fits this agent's ${measured(agent.height)}, but ${high} close it`,
      position: headroom.foot,
      measure: heightLine(headroom.foot, headroom.top),
      fixes: [...cellHeightFixes(scene, { headroom: room }), ...heightFixes(scene, room)],
    };
  }
  if (step && !bakePasses(settings, agent, { step: extentOf(step) })) {
    const rise = extentOf(step);
    const rounded = measured(resolveBakeSettings(settings, agent).climb);
    return {
      cause,
      message: `step ${measured(rise)} is within this agent's ${measured(agent.climb)}, but ${high} leave it ${rounded}`,
      position: step.foot,
      measure: heightLine(step.foot, step.top),
      fixes: [...cellHeightFixes(scene, { step: rise }), ...climbFixes(scene, rise)],
    };
  }
  const flight = { slope, step: step && extentOf(step) };
  if (slope !== undefined && !bakePasses(settings, agent, flight)) {
    return {
      cause,
      message: `this agent can walk this ${degrees(slope)} rise, but ${wide} turn it into steps that are too high`,
      position: spots.position,
      fixes: cellSizeFixes(scene, flight),
    };
  }
  return undefined;
}

/** For when no one measure is to blame. No cell size is offered, as none is known to help. */
export function lostToCells({ mesh }: NavScene, position: Vec3): Obstruction {
  const message = `this agent fits here, but cells of ${metres(mesh.grid.cellSize)} do not follow the ground closely enough`;
  return { cause: 'cells-too-coarse', message, position, fixes: [] };
}

export function extentOf({ foot, top }: Upward): number {
  return top - foot[1];
}
