// Which shells are solid inside. One that has the makings of a room in it is only the room's outer skin, and
// in doubt it is taken for that: a stray island costs less than a lost floor.
import { firstWhere } from '../base/first-where.ts';
import { sameItems } from '../base/same-items.ts';
import { turnOf } from '../geometry/convex.ts';
import { findShells, type Shell, shellHolds } from '../geometry/shells.ts';
import { add, pointAt, scale, subtract, type Vec3 } from '../geometry/vec3.ts';
import type { BakeSolid } from './bake-input.ts';

/**
 * One number a triangle: the `sealedFrom` of its shell, or Infinity if that is not solid. A solid keeps the
 * very same array for as long as the numbers stay the same.
 */
export type Sealing = Float32Array;

interface KnownSolid {
  readonly shells: readonly Shell[];
  sealed?: { readonly shells: readonly Shell[]; readonly sealing: Sealing };
}

/** The shells of a whole level, in order of least x. */
interface Survey {
  readonly shells: readonly Shell[];
  readonly floors: readonly Shell[];
  /** For each shell, and for the end, how many triangles come before it. */
  readonly trianglesBefore: readonly number[];
}

/** A floor is at least this many square metres. If it is a closed slab, it is this much wider than thick. */
const SMALLEST_FLOOR = 2;
const SLAB_PROPORTION = 4;
/** A slab that is less than this share of the shell round it is only a brush buried in a wall. */
const LEAST_SLAB_SHARE = 0.02;
/** A shell round most of the level is its sky, if that has a floor or at least this many triangles. */
const FEWEST_TRIANGLES_UNDER_SKY = 48;
/** What is in a shell may stick out of its box by this much. */
const OVERHANG_M = 0.25;
const MOST_SHELLS_TESTED = 16;
const MOST_SAMPLES = 16;
const SAMPLE_LIFT_M = 0.05;
/** Uneven, so that a sample does not fall on the edge between two faces above it. */
const SAMPLE_WEIGHTS = [0.3183, 0.3679, 0.3138];

const knownSolids = new WeakMap<BakeSolid, KnownSolid>();
const knownEnclosures = new WeakMap<Shell, WeakMap<Shell, boolean>>();

/** One for each solid. A room may be in one file and its outer skin in another, so all are judged together. */
export function sealingsOf(solids: readonly BakeSolid[]): Sealing[] {
  const known = solids.map((solid) => {
    const entry = knownSolids.get(solid) ?? { shells: findShells(solid).sort(byLeastX) };
    knownSolids.set(solid, entry);
    return entry;
  });
  const level = surveyOf(known.flatMap(({ shells }) => shells));

  return known.map((entry, index) => {
    const solid = solids[index];
    const shells = entry.shells.filter(
      (shell) =>
        shell.sealedFrom < Infinity && (solid.isFilled || !(holdsFloor(shell, level) || isSky(shell, level))),
    );
    if (!entry.sealed || !sameItems(entry.sealed.shells, shells)) {
      entry.sealed = { shells, sealing: sealingOf(solid, shells) };
    }
    return entry.sealed.sealing;
  });
}

function sealingOf(solid: BakeSolid, shells: readonly Shell[]): Sealing {
  const sealing = new Float32Array(solid.indices.length / 3).fill(Infinity);
  for (const { triangles, sealedFrom } of shells) {
    for (let index = 0; index < triangles.length; index++) sealing[triangles[index]] = sealedFrom;
  }
  return sealing;
}

function byLeastX(a: Shell, b: Shell): number {
  return a.bounds.min[0] - b.bounds.min[0];
}

function surveyOf(unsorted: readonly Shell[]): Survey {
  const shells = unsorted.toSorted(byLeastX);
  const trianglesBefore = [0];
  for (const [index, shell] of shells.entries())
    trianglesBefore.push(trianglesBefore[index] + shell.triangles.length);
  return { shells, floors: shells.filter(looksLikeFloor), trianglesBefore };
}

function holdsFloor(shell: Shell, { floors }: Survey): boolean {
  const telling = shellsWithinBox(shell, floors).filter(
    (inner) => inner.sealedFrom === Infinity || inner.upwardArea >= LEAST_SLAB_SHARE * shell.upwardArea,
  );
  return telling.length > 0 && largestOf(telling).some((inner) => encloses(shell, inner));
}

function isSky(shell: Shell, { shells, trianglesBefore }: Survey): boolean {
  const halfOfRest = (trianglesBefore[shells.length] - shell.triangles.length) / 2;
  // This rules out nearly every shell without looking at any other.
  const first = firstFrom(shells, shell.bounds.min[0] - OVERHANG_M);
  const end = firstFrom(shells, shell.bounds.max[0]);
  if (trianglesBefore[end] - trianglesBefore[first] < halfOfRest) return false;

  const within = shellsWithinBox(shell, shells);
  const trianglesWithin = within.reduce((sum, inner) => sum + inner.triangles.length, 0);
  const isLevel = trianglesWithin >= FEWEST_TRIANGLES_UNDER_SKY || within.some(looksLikeFloor);
  if (trianglesWithin < halfOfRest || !isLevel) return false;
  const tested = largestOf(within);
  return tested.filter((inner) => encloses(shell, inner)).length > tested.length / 2;
}

function firstFrom(shells: readonly Shell[], x: number): number {
  return firstWhere(shells.length, (index) => shells[index].bounds.min[0] >= x);
}

/** What stands in a shell may reach below it, as stairs up to a loft do. */
function shellsWithinBox(shell: Shell, all: readonly Shell[]): Shell[] {
  const { min, max } = shell.bounds;
  const within: Shell[] = [];
  const end = firstFrom(all, max[0]);
  for (let index = firstFrom(all, min[0] - OVERHANG_M); index < end; index++) {
    const inner = all[index].bounds;
    if (inner.min[2] < min[2] - OVERHANG_M || inner.max[2] > max[2] + OVERHANG_M) continue;
    if (inner.max[0] > max[0] + OVERHANG_M || inner.max[1] > max[1] + OVERHANG_M) continue;
    if (inner.max[1] >= min[1] - OVERHANG_M && all[index] !== shell) within.push(all[index]);
  }
  return within;
}

function largestOf(shells: readonly Shell[]): Shell[] {
  return shells.toSorted((a, b) => b.upwardArea - a.upwardArea).slice(0, MOST_SHELLS_TESTED);
}

function looksLikeFloor({ bounds, upwardArea, sealedFrom }: Shell): boolean {
  const [width, height, depth] = subtract(bounds.max, bounds.min);
  const isSlab = Math.min(width, depth) >= SLAB_PROPORTION * height;
  return upwardArea >= SMALLEST_FLOOR && (sealedFrom === Infinity || isSlab);
}

function encloses(shell: Shell, inner: Shell): boolean {
  const known = knownEnclosures.get(shell) ?? new WeakMap<Shell, boolean>();
  knownEnclosures.set(shell, known);
  let isEnclosed = known.get(inner);
  if (isEnclosed === undefined) {
    const samples = floorSamples(inner, shell.bounds.min[1] - OVERHANG_M);
    isEnclosed = samples.length > 0 && samples.every((sample) => shellHolds(shell, sample));
    known.set(inner, isEnclosed);
  }
  return isEnclosed;
}

/** Points just over the faces that look up, from a height upward. */
function floorSamples({ soup, triangles }: Shell, lowest: number): Vec3[] {
  const samples: Vec3[] = [];
  for (const triangle of triangles) {
    const [a, b, c] = [0, 1, 2].map((corner) => pointAt(soup.positions, soup.indices[3 * triangle + corner]));
    if (turnOf(a, b, c) <= 0 || Math.min(a[1], b[1], c[1]) < lowest) continue;
    const weighted = [a, b, c].map((corner, index) => scale(corner, SAMPLE_WEIGHTS[index]));
    samples.push(weighted.reduce(add, [0, SAMPLE_LIFT_M, 0]));
  }
  const stride = Math.ceil(samples.length / MOST_SAMPLES);
  return samples.filter((_, index) => index % stride === 0);
}
