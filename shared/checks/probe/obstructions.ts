// The words, the dimension line and the fixes for each thing that can be in the way.
import { isFor } from '../../bake/nav-edits.ts';
import { planDistance } from '../../geometry/convex.ts';
import { atHeight } from '../../geometry/outline.ts';
import { add, distance, lerp, type Vec3 } from '../../geometry/vec3.ts';
import { blockersOver } from '../../nav/nav-mesh.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { degrees, measured, UNSEEN_M } from '../figures.ts';
import type { Fix } from '../problem.ts';
import type { Hop } from '../scene/mesh-map.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import type { Exclusion } from '../scene/surroundings.ts';
import type { Passage } from './clearance.ts';
import type { Measure, Obstruction } from './finding.ts';
import { climbFixes, heightFixes, radiusFixes, slopeFixes } from './setting-fixes.ts';

export function heightLine(foot: Vec3, top: number): Measure {
  return { from: foot, to: atHeight(foot, top), caption: measured(top - foot[1]) };
}

export function widthLine(from: Vec3, to: Vec3): Measure {
  return { from, to, caption: measured(planDistance(from, to)) };
}

export function passageLine({ sides: [one, other] }: Passage): Measure {
  return widthLine(one.point, other.point);
}

export function middleOf({ from, to }: Measure): Vec3 {
  return lerp(from, to, 0.5);
}

/** `relief` is what the bake makes of the step: it adds the lie of the ground in the cells on either side. */
export function highStep(scene: NavScene, from: Vec3, to: Vec3, relief: number): Obstruction {
  const isDescent = to[1] < from[1];
  const [foot, top] = isDescent ? [to, from[1]] : [from, to[1]];
  const rise = top - foot[1];
  const climb = measured(scene.mesh.agent.climb);
  return {
    cause: 'step-too-high',
    message: isDescent
      ? `drop ${measured(rise)}, this agent steps down ${climb}`
      : `step ${measured(rise)}, this agent climbs ${climb}`,
    position: foot,
    measure: heightLine(foot, top),
    fixes: climbFixes(scene, Math.max(rise, relief)),
  };
}

export function steepSlope(scene: NavScene, slope: number, from: Vec3, to: Vec3): Obstruction {
  const limit = degrees(scene.mesh.agent.slope);
  const caption = degrees(slope) === limit ? `just over ${limit}` : degrees(slope);
  return {
    cause: 'too-steep',
    message: `slope ${caption}, this agent walks up to ${limit}`,
    position: lerp(from, to, 0.5),
    measure: { from, to, caption },
    fixes: slopeFixes(scene, slope),
  };
}

export function lowCeiling(scene: NavScene, floor: Vec3, ceiling: number): Obstruction {
  const headroom = ceiling - floor[1];
  return {
    cause: 'ceiling-too-low',
    message: `headroom ${measured(headroom)}, this agent is ${measured(scene.mesh.agent.height)} tall`,
    position: floor,
    measure: heightLine(floor, ceiling),
    fixes: heightFixes(scene, headroom),
  };
}

export function narrowPassage(scene: NavScene, passage: Passage): Obstruction {
  const measure = passageLine(passage);
  const exclusion = passage.sides[0].exclusion ?? passage.sides[1].exclusion;
  if (exclusion) return { ...excluded(scene, exclusion, middleOf(measure)), measure };
  return {
    cause: 'gap-too-narrow',
    message: `${nameOf(passage)} ${measure.caption} wide, this agent is ${measured(2 * scene.mesh.agent.radius)} wide`,
    position: middleOf(measure),
    measure,
    fixes: radiusFixes(scene, passage),
  };
}

export function nameOf({ sides }: Passage): string {
  return sides.every((side) => side.type === 'wall') ? 'gap' : 'ledge';
}

export function missingFloor(from: Vec3, to: Vec3): Obstruction {
  const measure = widthLine(from, to);
  const rise = to[1] - from[1];
  const beyond =
    Math.abs(rise) < 0.05
      ? ''
      : `, and the far side is ${measured(Math.abs(rise))} ${rise > 0 ? 'higher' : 'lower'}`;
  return {
    cause: 'no-floor',
    message: `no floor for ${measure.caption}${beyond}`,
    position: middleOf(measure),
    measure,
    fixes: [],
  };
}

export function wall(measure: Measure, dimension: 'thick' | 'high'): Obstruction {
  const isSheet = distance(measure.from, measure.to) < UNSEEN_M;
  const message = isSheet ? 'a wall of a single face' : `a wall ${measure.caption} ${dimension}`;
  return { cause: 'blocked', detail: 'wall', message, position: measure.from, measure, fixes: [] };
}

export function slab(underside: Vec3, top: number): Obstruction {
  const measure = heightLine(underside, top);
  const message = `a floor ${measure.caption} thick lies between the storeys`;
  return { cause: 'blocked', detail: 'wall', message, position: underside, measure, fixes: [] };
}

export function unusableFace(footing: 'blocking' | 'facing-down', position: Vec3): Obstruction {
  if (footing === 'blocking') {
    const message = 'this surface is marked as blocking, so it is not stood on';
    return { cause: 'blocked', detail: 'marked-blocking', message, position, fixes: [] };
  }
  const message = 'this face looks down, and only faces that look up are walked on';
  const measure = { from: position, to: add(position, [0, -0.5, 0]), caption: 'faces down' };
  return { cause: 'no-floor', detail: 'facing-down', message, position, measure, fixes: [] };
}

export function excluded(
  { input, mesh: { agent } }: NavScene,
  exclusion: Exclusion,
  position: Vec3,
): Obstruction {
  const { id, agents } = exclusion.edit;
  const place = { cause: 'blocked', detail: exclusion.type, object: id, position } as const;
  const forAgents = (label: string, ids: readonly string[]): Fix => ({
    type: 'change',
    label,
    objects: [id],
    set: { agents: ids },
  });
  if (exclusion.type === 'area') {
    const name = exclusion.edit.name || id;
    const fixes = [forAgents(`Let ${agent.id} into ${name}`, [...agents, agent.id])];
    return { ...place, message: `this agent may not enter the area ${name}`, fixes };
  }
  const others = input.agents
    .map((other) => other.id)
    .filter((other) => other !== agent.id && isFor(exclusion.edit, other));
  const fixes: Fix[] = [{ type: 'remove', label: `Remove ${id}`, objects: [id] }];
  if (others.length > 0) fixes.unshift(forAgents(`Leave ${agent.id} out of ${id}`, others));
  return { ...place, message: `${id} cuts this ground out of the mesh`, fixes };
}

export function blocked({ mesh }: NavScene, { polygon, position }: MeshPoint): Obstruction {
  const objects = blockersOver(mesh, polygon).filter((id) => !mesh.openBlockers?.includes(id));
  const names = objects.join(' and ');
  return {
    cause: 'blocked',
    detail: 'blocker',
    message: `closed by ${names}`,
    position,
    object: objects[0],
    fixes: [{ type: 'remove', label: `Remove ${names}`, objects }],
  };
}

export function wrongWay({ id, from, to, traversal }: Hop): Obstruction {
  // Nobody drops upward.
  const fix =
    traversal === 'drop'
      ? { label: `Make ${id} a two-way climb`, set: { twoWay: true, traversal: 'climb' } }
      : { label: `Make ${id} two-way`, set: { twoWay: true } };
  return {
    cause: 'blocked',
    detail: 'one-way',
    message: `${id} only leads the other way`,
    position: from.position,
    measure: { from: from.position, to: to.position, caption: 'one-way' },
    object: id,
    fixes: [{ type: 'change', objects: [id], ...fix }],
  };
}
