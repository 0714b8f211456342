import type { Marker, MarkerShape } from '#shared/level/kind.ts';
import { changedPlaces } from '../../state/changed-places.ts';
import type { ObjectLook } from '../../state/markers.ts';
import { rgbOf } from '../colors.ts';
import { rewritten } from './instancing.ts';

export const MARKER_LAYOUT = {
  aPosition: 3,
  aSize: 3,
  aColor: 3,
  aYaw: 1,
  aOwner: 1,
  aSelected: 1,
  aSolid: 1,
};

/** Instance data for each shape. However many objects there are, a shape is one draw call a pass. */
export type MarkerBatches = Record<MarkerShape, Float32Array>;

const STRIDE = Object.values(MARKER_LAYOUT).reduce((sum, size) => sum + size);
const NO_OWNER = -1;

type Drawn = Pick<ObjectLook, 'markers' | 'isSolid' | 'isReplaced'>;

interface Layout {
  readonly batches: MarkerBatches;
  /** For every marker of every look in turn, where its floats start in the batch of its shape. */
  readonly starts: readonly number[];
  /** For each look, the place of its first marker in `starts`. */
  readonly firsts: readonly number[];
}

/** Empty batches of the right sizes. */
function layOut(looks: readonly Drawn[]): Layout {
  const lengths: Record<MarkerShape, number> = { box: 0, wedge: 0, cylinder: 0, pin: 0, figure: 0 };
  const starts: number[] = [];
  const firsts: number[] = [];
  for (const { markers } of looks) {
    firsts.push(starts.length);
    for (const { shape } of markers) {
      starts.push(lengths[shape]);
      lengths[shape] += STRIDE;
    }
  }
  const entries = Object.entries(lengths).map(([shape, length]) => [shape, new Float32Array(length)]);
  return { batches: Object.fromEntries(entries) as MarkerBatches, starts, firsts };
}

function writeLook(layout: Layout, first: number, look: Drawn, owner: number, isSelected: boolean): void {
  look.markers.forEach(({ shape, position, size, color, rotation }, index) => {
    const data = layout.batches[shape];
    const at = layout.starts[first + index];
    const rgb = rgbOf(color);
    for (let axis = 0; axis < 3; axis++) {
      data[at + axis] = position[axis];
      data[at + 3 + axis] = look.isReplaced ? 0 : size[axis];
      data[at + 6 + axis] = rgb[axis];
    }
    data[at + 9] = (rotation * Math.PI) / 180;
    data[at + 10] = owner;
    data[at + 11] = Number(isSelected);
    data[at + 12] = Number(look.isSolid);
  });
}

function haveSameShapes(a: Drawn, b: Drawn): boolean {
  return (
    a.markers.length === b.markers.length &&
    a.markers.every(({ shape }, index) => shape === b.markers[index].shape)
  );
}

interface Shown {
  readonly looks: readonly ObjectLook[];
  readonly selection: ReadonlySet<string>;
}

/** The looks to write again. Undefined if markers have come or gone, so that all of them move. */
function touchedOwners(before: Shown, { looks, selection }: Shown): readonly number[] | undefined {
  if (looks.length !== before.looks.length) return undefined;
  const edited = changedPlaces(before.looks, looks);
  if (!edited.every((owner) => haveSameShapes(looks[owner], before.looks[owner]))) return undefined;
  if (selection === before.selection) return edited;
  const touched = [...edited];
  looks.forEach(({ object: { id } }, owner) => {
    if (selection.has(id) !== before.selection.has(id)) touched.push(owner);
  });
  return touched;
}

/** A shape that none of the owners has keeps its array, and is not uploaded again. */
function afterRewriting(layout: Layout, looks: readonly Drawn[], owners: readonly number[]): Layout {
  const stretches = new Map<MarkerShape, { start: number; end: number }>();
  for (const owner of owners) {
    looks[owner].markers.forEach(({ shape }, index) => {
      const at = layout.starts[layout.firsts[owner] + index];
      const { start, end } = stretches.get(shape) ?? { start: at, end: at };
      stretches.set(shape, { start: Math.min(start, at), end: Math.max(end, at + STRIDE) });
    });
  }
  const batches = { ...layout.batches };
  for (const [shape, { start, end }] of stretches) batches[shape] = rewritten(batches[shape], start, end);
  return { ...layout, batches };
}

/** Gives a function that batches the level's markers. An edit that adds and removes none writes only its own. */
export function lookBatcher(): (
  looks: readonly ObjectLook[],
  selection: ReadonlySet<string>,
) => MarkerBatches {
  let shown: Shown = { looks: [], selection: new Set() };
  let layout = layOut([]);
  return (looks, selection) => {
    const touched = touchedOwners(shown, { looks, selection });
    shown = { looks, selection };
    layout = touched ? afterRewriting(layout, looks, touched) : layOut(looks);
    for (const owner of touched ?? looks.keys()) {
      const look = looks[owner];
      writeLook(layout, layout.firsts[owner], look, owner, selection.has(look.object.id));
    }
    return layout.batches;
  };
}

/** Markers that belong to no object. */
export function batchMarkers(markers: readonly Marker[]): MarkerBatches {
  const look = { markers, isSolid: false };
  const layout = layOut([look]);
  writeLook(layout, 0, look, NO_OWNER, false);
  return layout.batches;
}
