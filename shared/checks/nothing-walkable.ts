import type { BakeSolid } from '../bake/bake-input.ts';
import { counted } from '../base/text.ts';
import { mergeSolids } from '../formats/merge-solids.ts';
import { cornersOf } from '../geometry/soup.ts';
import { meanOf, type Vec3 } from '../geometry/vec3.ts';
import type { Agent } from '../nav/agent.ts';
import type { CheckInput } from './check.ts';
import { figure, metres, squareMetres } from './figures.ts';
import type { Problem } from './problem.ts';
import { type Ground, standingArea, surveyGround } from './survey/headroom.ts';
import { sumOf } from './survey/sampling.ts';
import { TriangleCursor } from './survey/triangle-cursor.ts';

/** Faces that look down are the reason when they outweigh those that look up by this much. */
const MOSTLY = 2;

interface Explanation {
  readonly cause: string;
  readonly reason: string;
  readonly position?: Vec3;
}

/** An empty bake always says why: the first of the bake's own conditions that nothing meets. */
export function checkNothingWalkable(input: CheckInput): Problem[] {
  if (input.polygonCount !== 0) return [];
  const { reason, ...details } = explain(input);
  return [
    {
      code: 'nothing-walkable',
      severity: 'error',
      message: `Nothing is walkable: ${reason}`,
      ...details,
      fixes: [],
    },
  ];
}

function explain({ geometry, otherSolids, agent }: CheckInput): Explanation {
  const solid = mergeSolids([...geometry.map((placed) => placed.solid), ...otherSolids]);
  const triangleCount = solid.indices.length / 3;
  if (triangleCount === 0) {
    const imported = sumOf(geometry.map((placed) => placed.triangleCount));
    if (imported === 0) {
      return { cause: 'no-geometry', reason: 'the level has no geometry. Import a file or place a block.' };
    }
    const reason = `the level's geometry (${counted(imported, 'triangle')}) is all ignored or cropped away.`;
    return { cause: 'all-ignored', reason: `${reason} Make its floors walkable.` };
  }
  if (solid.blocksOnly?.every((blocks) => blocks === 1)) {
    const reason = `the level's geometry (${counted(triangleCount, 'triangle')}) only blocks.`;
    return {
      cause: 'all-blocking',
      reason: `${reason} Make its floors walkable.`,
      position: meanOf(cornersOf(solid, 0)),
    };
  }
  const ground = surveyGround(solid, 'up', agent.slope);
  const undersides = surveyGround(solid, 'down', agent.slope);
  const floorsFaceDown = standingArea(undersides, agent.height) > MOSTLY * ground.area;
  if (floorsFaceDown) {
    return {
      cause: 'no-floor',
      reason: `${squareMetres(undersides.area)} of level faces look down, and only ${squareMetres(ground.area)} look up.`,
      position: undersides.probes[0].point,
    };
  }
  return ground.probes.length === 0 ? explainNoGround(solid, agent) : explainNoRoom(ground, agent);
}

function explainNoGround(solid: BakeSolid, agent: Agent): Explanation {
  const gentlest = gentlestFace(solid);
  if (!gentlest) {
    return {
      cause: 'no-floor',
      reason: 'the walkable triangles have no area.',
      position: meanOf(cornersOf(solid, 0)),
    };
  }
  return {
    cause: 'too-steep',
    reason: `the gentlest slope is ${figure(gentlest.slope)}°, and the agent walks on ${figure(agent.slope)}° at most.`,
    position: meanOf(cornersOf(solid, gentlest.triangle)),
  };
}

function gentlestFace(solid: BakeSolid): { triangle: number; slope: number } | undefined {
  const cursor = new TriangleCursor(solid);
  let best = { triangle: -1, rise: -Infinity };
  for (let triangle = 0; triangle < cursor.count; triangle++) {
    const { facing, area } = cursor.moveTo(triangle);
    const rise = facing[1] / area;
    if (rise > best.rise && !solid.blocksOnly?.[triangle]) best = { triangle, rise };
  }
  if (best.triangle < 0) return undefined;
  return { triangle: best.triangle, slope: (Math.acos(best.rise) * 180) / Math.PI };
}

function explainNoRoom(ground: Ground, agent: Agent): Explanation {
  const roomiest = ground.probes.reduce((best, probe) => (probe.headroom > best.headroom ? probe : best));
  const clearArea = standingArea(ground, agent.height);
  const width = 2 * agent.radius;
  const couldHoldAgent = ground.area >= width * width;
  if (couldHoldAgent && clearArea < ground.area / 2) {
    const covered = ground.probes.filter((probe) => probe.headroom < agent.height);
    const highest = covered.reduce((best, probe) => (probe.headroom > best.headroom ? probe : best));
    return {
      cause: 'ceiling-too-low',
      reason:
        `${squareMetres(ground.area - clearArea)} of the ${squareMetres(ground.area)} of level ground has at most ` +
        `${metres(highest.headroom)} of headroom, and the agent is ${metres(agent.height)} tall.`,
      position: highest.point,
    };
  }
  return {
    cause: 'gap-too-narrow',
    reason:
      `${squareMetres(ground.area)} is level, but no piece of it is wide enough for an agent ` +
      `${metres(width)} wide, with a cell to spare on each side. Check the scale, the agent's radius and the cell size.`,
    position: roomiest.point,
  };
}
