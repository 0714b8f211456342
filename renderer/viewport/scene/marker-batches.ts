import type { Marker, MarkerShape } from '#shared/level/kind.ts';
import type { ObjectLook } from '../../state/markers.ts';
import { rgbOf } from '../colors.ts';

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

type Drawn = Pick<ObjectLook, 'markers' | 'isSolid'>;

function noMarkers(): Record<MarkerShape, number> {
  return { box: 0, wedge: 0, cylinder: 0, pin: 0, figure: 0 };
}

function writeMarker(data: Float32Array, slot: number, marker: Marker, state: readonly number[]): void {
  const at = slot * STRIDE;
  data.set(marker.position, at);
  data.set(marker.size, at + 3);
  data.set(rgbOf(marker.color), at + 6);
  data[at + 9] = (marker.rotation * Math.PI) / 180;
  data.set(state, at + 10);
}

/** Empty batches of the right sizes, and for each look the slot of each of its markers. */
function layOut(looks: readonly Drawn[]): { batches: MarkerBatches; slots: number[][] } {
  const counts = noMarkers();
  const slots = looks.map(({ markers }) => markers.map(({ shape }) => counts[shape]++));
  const entries = Object.entries(counts).map(([shape, count]) => [shape, new Float32Array(count * STRIDE)]);
  return { batches: Object.fromEntries(entries) as MarkerBatches, slots };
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

function touchedOwners(before: Shown, { looks, selection }: Shown): number[] {
  const touched: number[] = [];
  const isReselected = (id: string): boolean => selection.has(id) !== before.selection.has(id);
  for (let owner = 0; owner < looks.length; owner++) {
    const isEdited = looks[owner] !== before.looks[owner];
    if (isEdited || (selection !== before.selection && isReselected(looks[owner].object.id)))
      touched.push(owner);
  }
  return touched;
}

/**
 * Gives a function that batches the level's markers. An edit that adds and removes none rewrites only the
 * markers that it touched, and a shape with none of those keeps its array and is not uploaded again.
 */
export function lookBatcher(): (
  looks: readonly ObjectLook[],
  selection: ReadonlySet<string>,
) => MarkerBatches {
  let last = {
    looks: [] as readonly ObjectLook[],
    selection: new Set<string>() as ReadonlySet<string>,
    ...layOut([]),
  };
  return (looks, selection) => {
    const touched =
      looks.length === last.looks.length ? touchedOwners(last, { looks, selection }) : undefined;
    const keepsSlots = touched?.every((owner) => haveSameShapes(looks[owner], last.looks[owner])) ?? false;
    const { batches: start, slots } = keepsSlots ? last : layOut(looks);
    const batches = { ...start };
    for (const owner of touched && keepsSlots ? touched : looks.keys()) {
      const { object, markers, isSolid, isReplaced } = looks[owner];
      const state = [owner, Number(selection.has(object.id)), Number(isSolid)];
      markers.forEach((marker, index) => {
        const { shape } = marker;
        // The same memory under a new identity: enough to say that it changed, with nothing copied.
        if (batches[shape] === last.batches[shape]) batches[shape] = batches[shape].subarray();
        writeMarker(
          batches[shape],
          slots[owner][index],
          isReplaced ? { ...marker, size: [0, 0, 0] } : marker,
          state,
        );
      });
    }
    last = { looks, selection, batches, slots };
    return batches;
  };
}

/** Markers that belong to no object. */
export function batchMarkers(markers: readonly Marker[]): MarkerBatches {
  const { batches, slots } = layOut([{ markers, isSolid: false }]);
  markers.forEach((marker, index) =>
    writeMarker(batches[marker.shape], slots[0][index], marker, [NO_OWNER, 0, 0]),
  );
  return batches;
}
