import { clip, facingUp, type Outline, trianglesOf } from '../../geometry/convex.ts';
import type { BakedTile } from '../tile.ts';
import { changeInside, type Face, facesOfTile, flatFace, slabAround, type Volume } from './face.ts';
import type { Mark } from './marks.ts';
import { withoutOverlaps } from './overlaps.ts';
import { stitchTile } from './stitch-tile.ts';
import { sidesOfFrame, type TileFrame } from './tile-frame.ts';

/** Everything that one agent's finished tile is made from. */
export interface TileSources {
  readonly baked?: BakedTile;
  /** Nine coordinates a triangle, of either winding. They may reach beyond the tile. */
  readonly surfaces: number[];
  /** The same. Each takes the place of whatever is within a step of it. */
  readonly patches: number[];
  readonly marks: Mark[];
}

/** Lets a patch join the ground along the very line where it stops replacing it. */
const STEP_SLACK_M = 0.01;

/** `step` is the greatest difference in height across which ground is joined. */
export function editTile(sources: TileSources, frame: TileFrame, step: number): BakedTile {
  const frameSides = sidesOfFrame(frame);
  const facesOf = (triangle: Outline): Face[] => {
    const outline = clip(triangle, frameSides);
    return outline.length > 0 ? [flatFace(outline)] : [];
  };

  let faces = sources.baked
    ? facesOfTile(sources.baked)
    : withoutOverlaps(upwardTriangles(sources.surfaces).flatMap(facesOf), frame.weld);
  for (const triangle of upwardTriangles(sources.patches)) {
    faces = changeInside(faces, slabAround(triangle, step), () => undefined);
    faces.push(...facesOf(triangle));
  }
  for (const mark of sources.marks) {
    for (const volume of mark.volumes) faces = applyMark(faces, mark, volume);
  }

  const barred = new Set(sources.marks.filter((mark) => mark.effect === 'barred').map((mark) => mark.id));
  const open = faces.filter(({ area }) => area === undefined || !barred.has(area));
  return stitchTile(open, frame, step + STEP_SLACK_M);
}

function upwardTriangles(coordinates: readonly number[]): Outline[] {
  return trianglesOf(coordinates)
    .map(facingUp)
    .filter((triangle) => triangle !== undefined);
}

function applyMark(faces: readonly Face[], { effect, id }: Mark, volume: Volume): Face[] {
  if (effect === 'cut') return changeInside(faces, volume, () => undefined);
  const isDone = (face: Face): boolean =>
    effect === 'blocker' ? face.ground !== undefined || face.blockers.includes(id) : face.area !== undefined;
  const change = (face: Face): Face =>
    effect === 'blocker' ? { ...face, blockers: [...face.blockers, id] } : { ...face, area: id };
  const due = faces.filter((face) => !isDone(face));
  return [...faces.filter(isDone), ...changeInside(due, volume, change)];
}
