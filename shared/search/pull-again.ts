import { pointAt, type Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { pullString, type Bend, type TautPath } from './funnel.ts';

/** Metres. Less is rounding, by which two routes could each seem shorter than the other. */
const LEAST_SAVING = 1e-11;

/**
 * The bends along a route that differs in part from that of a path; undefined unless they make it shorter.
 * Only the line between some bends on either side of the difference is pulled again. If the bends next to those
 * two stay, the path is still taut there, and so it is everywhere.
 */
export function shorterBends(
  mesh: NavMesh,
  { route: old, bends }: TautPath,
  route: readonly number[],
  start: Vec3,
  goal: Vec3,
): Bend[] | undefined {
  const shift = route.length - old.length;
  let firstChange = 0;
  while (firstChange < old.length && old[firstChange] === route[firstChange]) firstChange++;
  let changeEnd = old.length;
  while (changeEnd + Math.min(0, shift) > firstChange && old[changeEnd - 1] === route[changeEnd - 1 + shift])
    changeEnd--;
  const bendsBefore = countBefore(bends, firstChange);
  const firstAfter = countBefore(bends, changeEnd);

  for (let margin = 2; ; margin *= 4) {
    // The bends from `first` up to `end` are replaced.
    const first = Math.max(0, bendsBefore - margin + 1);
    const end = Math.min(bends.length, firstAfter + margin - 1);
    const isFromStart = first === 0;
    const isToGoal = end === bends.length;
    const from = isFromStart ? start : pointAt(mesh.vertices, bends[first - 1].vertex);
    const to = isToGoal ? goal : pointAt(mesh.vertices, bends[end].vertex);
    const firstStep = isFromStart ? 0 : bends[first - 1].step + 1;
    const pulled = pullString(
      mesh,
      route,
      from,
      to,
      firstStep,
      isToGoal ? route.length : bends[end].step + shift,
    );
    if (!isFromStart && pulled.at(0)?.vertex !== bends[first].vertex) continue;
    if (!isToGoal && pulled.at(-1)?.vertex !== bends[end - 1].vertex) continue;

    const saving = planLength(mesh, bends.slice(first, end), from, to) - planLength(mesh, pulled, from, to);
    if (!(saving > LEAST_SAVING)) return undefined;
    const after = bends.slice(end).map(({ step, side, vertex }) => ({ step: step + shift, side, vertex }));
    return bends.slice(0, first).concat(pulled, after);
  }
}

function countBefore(bends: readonly Bend[], step: number): number {
  let count = 0;
  while (count < bends.length && bends[count].step < step) count++;
  return count;
}

function planLength({ vertices }: NavMesh, bends: readonly Bend[], start: Vec3, goal: Vec3): number {
  let length = 0;
  let x = start[0];
  let z = start[2];
  for (let index = 0; index <= bends.length; index++) {
    const nextX = index < bends.length ? vertices[3 * bends[index].vertex] : goal[0];
    const nextZ = index < bends.length ? vertices[3 * bends[index].vertex + 2] : goal[2];
    length += Math.sqrt((nextX - x) * (nextX - x) + (nextZ - z) * (nextZ - z));
    x = nextX;
    z = nextZ;
  }
  return length;
}
