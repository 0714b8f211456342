import type { Marker, MarkerShape } from '#shared/level/kind.ts';
import type { ObjectLook } from '../../state/markers.ts';
import { rgbOf } from '../colors.ts';
import { FloatWriter } from './instancing.ts';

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

const NO_OWNER = -1;

class BatchWriter {
  readonly #writers: Record<MarkerShape, FloatWriter> = {
    box: new FloatWriter(),
    wedge: new FloatWriter(),
    cylinder: new FloatWriter(),
    pin: new FloatWriter(),
    figure: new FloatWriter(),
  };

  add(marker: Marker, owner: number, isSelected: boolean, isSolid: boolean): void {
    this.#writers[marker.shape]
      .addTriple(marker.position)
      .addTriple(marker.size)
      .addTriple(rgbOf(marker.color))
      .add((marker.rotation * Math.PI) / 180)
      .add(owner)
      .add(isSelected ? 1 : 0)
      .add(isSolid ? 1 : 0);
  }

  finish(): MarkerBatches {
    const entries = Object.entries(this.#writers).map(([shape, writer]) => [shape, writer.finish()]);
    return Object.fromEntries(entries) as MarkerBatches;
  }
}

export function batchLooks(looks: readonly ObjectLook[], selection: ReadonlySet<string>): MarkerBatches {
  const writer = new BatchWriter();
  looks.forEach(({ object, markers, isSolid }, owner) => {
    const isSelected = selection.has(object.id);
    for (const marker of markers) writer.add(marker, owner, isSelected, isSolid);
  });
  return writer.finish();
}

/** Markers that belong to no object. */
export function batchMarkers(markers: readonly Marker[]): MarkerBatches {
  const writer = new BatchWriter();
  for (const marker of markers) writer.add(marker, NO_OWNER, false, false);
  return writer.finish();
}
