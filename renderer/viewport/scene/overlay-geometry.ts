// Geometry that lies over the ground, with a value at each vertex for the overlays' shaders.
import { BufferAttribute, BufferGeometry } from 'three';
import type { AgentNav } from '../../state/nav.ts';
import { unbounded } from './instancing.ts';

export function overlayGeometry(positions: Float32Array, values?: Float32Array): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  if (values) geometry.setAttribute('aValue', new BufferAttribute(values, 1));
  return unbounded(geometry);
}

/** Some of a mesh's polygons, each with a value for the shader. */
export function polygonsGeometry(
  { mesh, drawing }: AgentNav,
  values: ReadonlyMap<number, number>,
): BufferGeometry {
  const { detailStarts } = mesh;
  let triangles = 0;
  for (const polygon of values.keys()) triangles += detailStarts[polygon + 1] - detailStarts[polygon];

  const positions = new Float32Array(9 * triangles);
  const vertexValues = new Float32Array(3 * triangles);
  let filled = 0;
  for (const [polygon, value] of values) {
    const [first, end] = [detailStarts[polygon], detailStarts[polygon + 1]];
    positions.set(drawing.positions.subarray(9 * first, 9 * end), 9 * filled);
    vertexValues.fill(value, 3 * filled, 3 * (filled + end - first));
    filled += end - first;
  }
  return overlayGeometry(positions, vertexValues);
}

/** The whole mesh, with a value for each polygon. */
export function meshGeometry({ drawing }: AgentNav, values: ArrayLike<number>): BufferGeometry {
  const { trianglePolygons } = drawing;
  const vertexValues = new Float32Array(3 * trianglePolygons.length);
  for (let triangle = 0; triangle < trianglePolygons.length; triangle++) {
    const value = values[trianglePolygons[triangle]];
    for (let corner = 0; corner < 3; corner++) vertexValues[3 * triangle + corner] = value;
  }
  return overlayGeometry(drawing.positions, vertexValues);
}

/** Gives some polygons of a `meshGeometry` new values. Nothing is uploaded if they have them already. */
export function repaintPolygons(
  geometry: BufferGeometry,
  { mesh: { detailStarts } }: AgentNav,
  values: ReadonlyMap<number, number>,
): void {
  const attribute = geometry.getAttribute('aValue');
  for (const [polygon, value] of values) {
    const [first, end] = [3 * detailStarts[polygon], 3 * detailStarts[polygon + 1]];
    if (first === end || attribute.array[first] === value) continue;
    attribute.array.fill(value, first, end);
    attribute.needsUpdate = true;
  }
}
