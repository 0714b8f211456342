// Settings that let the agent past a measured obstruction. Each is tried against the rounding of the bake.
import type { BakeSettings } from '../../bake/bake-input.ts';
import { gradientOf, MOST_HEIGHT_CELLS, resolveBakeSettings } from '../../bake/settings.ts';
import { roundTo } from '../../base/values.ts';
import { headingTo } from '../../geometry/outline.ts';
import type { Agent } from '../../nav/agent.ts';
import { degrees, measured, metres } from '../figures.ts';
import type { AgentFix, Fix } from '../problem.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import type { Passage } from './clearance.ts';

// Past these, it would be another kind of agent rather than the same one adjusted.
const MOST_CLIMB_IN_HEIGHT = 0.5;
const LEAST_SHARE_OF_HEIGHT = 0.6;
const LEAST_SHARE_OF_RADIUS = 0.45;
const STEEPEST_SLOPE = 65;
/** Finer cells make a bake too slow to be advice. */
const MOST_CELLS_IN_RADIUS = 16;

/** A setting that moves by more than this share is a last resort: it changes the agent all over the level. */
const MOST_SLIGHT_CHANGE = 0.27;
/** A step up to this many times the climb is only a little too high. */
const SLIGHT_STEP_IN_CLIMBS = 1.5;

/** What has to fit, in metres and degrees. */
export interface Demands {
  readonly passage?: Passage;
  readonly headroom?: number;
  readonly step?: number;
  readonly slope?: number;
}

/** Whether a bake with these settings passes, wherever the cells happen to fall. */
export function bakePasses(settings: BakeSettings, agent: Agent, demands: Demands): boolean {
  const { cellSize, cellHeight, radius, height, climb } = resolveBakeSettings(settings, agent);
  const { passage, headroom = Infinity, step = 0, slope = 0 } = demands;
  if (passage && passage.width + 1e-3 < 2 * radius + cellsLostIn(passage) * cellSize) return false;
  // The floor rounds up and the ceiling down, which takes at most one whole cell from the room between.
  if (headroom - 1e-3 < height + cellHeight) return false;
  // Ground that rises by more than the climb across two cells is taken for a ledge.
  // Stairs rise in whole steps, which leaves less of the climb to use.
  const usable = step > 0 ? Math.floor(climb / step) * step : climb;
  if (slope > 0 && 2 * cellSize * gradientOf(slope) > usable + 1e-3) return false;
  // A floor that lies exactly on a cell's boundary can round either way.
  return step === 0 || step + 1e-3 < climb;
}

export function highestSlightStep({ climb, height }: Agent): number {
  return Math.min(SLIGHT_STEP_IN_CLIMBS * climb, MOST_CLIMB_IN_HEIGHT * height);
}

export function isDrastic(fix: Fix, agent: Agent): boolean {
  if (fix.type !== 'agent') return false;
  return (['radius', 'height', 'climb', 'slope'] as const).some((key) => {
    const change = Math.abs((fix.set[key] ?? agent[key]) - agent[key]);
    return change > MOST_SLIGHT_CHANGE * agent[key];
  });
}

export function climbFixes({ input, mesh: { agent } }: NavScene, step: number): Fix[] {
  const climb = ladder(agent, agent.climb, MOST_CLIMB_IN_HEIGHT * agent.height).find((value) =>
    bakePasses(input.settings, { ...agent, climb: value }, { step }),
  );
  return climb === undefined ? [] : [agentFix(agent, `Raise the climb to ${measured(climb)}`, { climb })];
}

export function heightFixes({ input, mesh: { agent } }: NavScene, headroom: number): Fix[] {
  const height = ladder(agent, agent.height, LEAST_SHARE_OF_HEIGHT * agent.height).find((value) =>
    bakePasses(input.settings, { ...agent, height: value }, { headroom }),
  );
  return height === undefined ? [] : [agentFix(agent, `Lower the height to ${measured(height)}`, { height })];
}

export function radiusFixes({ input, mesh: { agent } }: NavScene, passage: Passage): Fix[] {
  const radius = ladder(agent, agent.radius, LEAST_SHARE_OF_RADIUS * agent.radius).find((value) =>
    bakePasses(input.settings, { ...agent, radius: value }, { passage }),
  );
  return radius === undefined
    ? []
    : [agentFix(agent, `Reduce the radius to ${measured(radius)}`, { radius })];
}

export function slopeFixes({ input, mesh: { agent } }: NavScene, steepness: number): Fix[] {
  const slope = Math.ceil(steepness + 0.5);
  const works =
    slope <= STEEPEST_SLOPE && bakePasses(input.settings, { ...agent, slope }, { slope: steepness });
  return works ? [agentFix(agent, `Raise the slope to ${degrees(slope)}`, { slope })] : [];
}

/** The coarsest cells that pass. They divide the radius, so that rounding takes nothing from it. */
export function cellSizeFixes({ input, mesh: { agent, grid } }: NavScene, demands: Demands): Fix[] {
  for (let count = 1; count <= MOST_CELLS_IN_RADIUS; count++) {
    const cellSize = Math.ceil((1e4 * agent.radius) / count - 1e-6) / 1e4;
    if (cellSize >= grid.cellSize - 1e-4 || cellSize === 0) continue;
    if (!bakePasses({ ...input.settings, cellSize }, agent, demands)) continue;
    return [{ type: 'bake', label: `Set the cell size to ${metres(cellSize)}`, set: { cellSize } }];
  }
  return [];
}

export function cellHeightFixes({ input, mesh: { agent, grid } }: NavScene, demands: Demands): Fix[] {
  // The setting is shared, and the tallest agent has to stay within what a bake can count.
  const finest = Math.max(...input.agents.map(({ height }) => height)) / MOST_HEIGHT_CELLS;
  const whole = agent.climb || agent.height;
  for (let count = 1; whole / count > finest + 1e-4; count++) {
    const cellHeight = Math.floor((1e4 * whole) / count + 1e-6) / 1e4;
    if (cellHeight >= grid.cellHeight - 1e-4) continue;
    if (!bakePasses({ ...input.settings, cellHeight }, agent, demands)) continue;
    return [{ type: 'bake', label: `Set the cell height to ${metres(cellHeight)}`, set: { cellHeight } }];
  }
  return [];
}

/** Cells of width that a passage loses: one at each side, and more the further it is from square to the axes. */
function cellsLostIn({ sides: [one, other] }: Passage): number {
  const [x, , z] = headingTo(one.point, other.point);
  const isSquare = Math.abs(x * z) < 0.005;
  const edges = [one, other].filter((side) => side.type === 'edge').length;
  return (isSquare ? 3 : 4.5) + edges / 2;
}

/** Round values from just past `start` as far as `end`. */
function ladder(agent: Agent, start: number, end: number): number[] {
  const rung = agent.height >= 1 ? 0.05 : 0.01;
  const direction = Math.sign(end - start);
  const first = direction > 0 ? Math.floor(start / rung + 1e-6) + 1 : Math.ceil(start / rung - 1e-6) - 1;
  const count = Math.floor(direction * (end / rung - first) + 1e-6) + 1;
  return Array.from({ length: Math.max(0, count) }, (_, index) =>
    roundTo((first + direction * index) * rung, 2),
  );
}

function agentFix(agent: Agent, label: string, set: AgentFix['set']): AgentFix {
  return { type: 'agent', label, agent: agent.id, set };
}
