// What each heat map adds up, tick by tick.
import { cosDegrees } from '../../geometry/angles.ts';
import { length, pointAt, raised, subtract } from '../../geometry/vec3.ts';
import { TICK, ticksIn } from '../clock.ts';
import type { World } from '../world.ts';
import { eyeOf } from './frame.ts';
import type { GroundCells } from './ground-cells.ts';

export const HEAT_KINDS = ['traffic', 'deaths', 'jams', 'unseen'] as const;
export type HeatKind = (typeof HEAT_KINDS)[number];

/** Adds the tick that a world has just finished to `values`, which has a number for each cell. */
export type HeatSum = (world: World) => void;

const DEATH_RADIUS = 1.25;
/** Metres a second. */
const CRAWL = 0.35;
/** Setting off and turning on the spot are slow too, but not for this long. */
const JAM_TICKS = ticksIn(0.75);
const LOOK_TICKS = ticksIn(0.5);
/** Metres above the ground: the chest of someone who stands there. */
const SEEN_HEIGHT = 1.2;
/** Looks whose headings round to the same on this scale, from one cell, see the same. */
const HEADING_STEPS = 6;

/** How many times an NPC came onto each cell. */
function traffic(cells: GroundCells, values: Float32Array): HeatSum {
  const lastCells: (number | undefined)[] = [];
  return ({ crowd }) => {
    for (let npc = 0; npc < crowd.count; npc++) {
      const cell = crowd.isRetired(npc) ? undefined : cells.at(pointAt(crowd.positions, npc));
      if (cell !== undefined && cell !== lastCells[npc]) values[cell]++;
      lastCells[npc] = cell;
    }
  };
}

/** How many died on or near each cell. */
function deaths(cells: GroundCells, values: Float32Array): HeatSum {
  return ({ events }) => {
    for (const { type, position: place } of events) {
      if (type !== 'died' || !place) continue;
      cells.forEachNear(place, Math.max(DEATH_RADIUS, cells.size), (cell) => {
        if (cells.isOnFloorOf(cell, place)) values[cell]++;
      });
    }
  };
}

/** The seconds that NPCs were held up on each cell while they wanted to walk. */
function jams(cells: GroundCells, values: Float32Array): HeatSum {
  const slowTicks: number[] = [];
  return ({ crowd }) => {
    for (let npc = 0; npc < crowd.count; npc++) {
      const status = crowd.isRetired(npc) ? 'idle' : crowd.statusOf(npc);
      const speed = length([crowd.velocities[2 * npc], 0, crowd.velocities[2 * npc + 1]]);
      const isSlow = status === 'stuck' || (status === 'walking' && speed < CRAWL);
      slowTicks[npc] = isSlow ? (slowTicks[npc] ?? 0) + 1 : 0;
      const cell = slowTicks[npc] < JAM_TICKS ? undefined : cells.at(pointAt(crowd.positions, npc));
      if (cell !== undefined) values[cell] += TICK * (slowTicks[npc] === JAM_TICKS ? JAM_TICKS : 1);
    }
  };
}

/** 1 for each cell that no NPC with a patrol has had in view. */
function unseen(cells: GroundCells, values: Float32Array): HeatSum {
  values.fill(1);
  // A patrol takes the same looks on every round, and they show nothing new until a blocker changes.
  const looks = new Set<string>();
  let blockerRevision = -1;
  return (world) => {
    const { npcs, crowd, navigator, tick } = world;
    if (blockerRevision !== navigator.conditions.blockerRevision) looks.clear();
    blockerRevision = navigator.conditions.blockerRevision;
    for (let npc = tick % LOOK_TICKS; npc < npcs.count; npc += LOOK_TICKS) {
      const detail = npcs.detail(npc);
      if (!detail.alive || detail.patrol === undefined) continue;
      const [x, z] = crowd.headings.subarray(2 * npc, 2 * npc + 2);
      const cell = cells.at(pointAt(crowd.positions, npc));
      const heading = [x, z].map((part) => Math.round(part * HEADING_STEPS));
      const look = [cell, ...heading, detail.sightRange, detail.sightAngle, detail.crouching].join();
      if (looks.has(look)) continue;
      looks.add(look);
      const eye = eyeOf(world, npc, detail);
      const leastAlignment = cosDegrees(detail.sightAngle / 2);
      cells.forEachNear(eye, detail.sightRange, (seen, gapSquared) => {
        if (values[seen] === 0) return;
        const chest = raised(cells.centres[seen], SEEN_HEIGHT);
        const offset = subtract(chest, eye);
        const isAhead = offset[0] * x + offset[2] * z >= leastAlignment * Math.sqrt(gapSquared);
        if (isAhead && length(offset) <= detail.sightRange && world.sight.isClear(eye, chest))
          values[seen] = 0;
      });
    }
  };
}

export const HEAT_SUMS: Record<HeatKind, (cells: GroundCells, values: Float32Array) => HeatSum> = {
  traffic,
  deaths,
  jams,
  unseen,
};
