import { InputError } from '../../base/input-error.ts';
import { counted } from '../../base/text.ts';
import { enforceCoordinates, enforceLimit } from '../import-limits.ts';
import { FaceList, type TexturedSoup, VertexPool } from '../reading/face-list.ts';
import { remembered } from '../reading/remembered.ts';
import { type FbxRecord, arrayOf, childOf, nameOf, textOf } from './records.ts';

/** A geometry's triangles in its own space, by the slot of their material. */
export type FbxMesh = ReadonlyMap<number, TexturedSoup>;

export function readMesh(geometry: FbxRecord, withUvs: boolean, file: string): FbxMesh {
  const place = `mesh "${nameOf(geometry)}"`;
  const positions = arrayOf(geometry, 'Vertices');
  enforceCoordinates(positions, file, place);
  const vertexCount = Math.floor(positions.length / 3);
  const corners = arrayOf(geometry, 'PolygonVertexIndex');
  const slotOfFace = materialSlots(geometry);
  const uvs = withUvs ? readUvs(geometry) : undefined;

  const lists = new Map<number, FaceList>();
  let faceCount = 0;
  let triangleCount = 0;
  let first = 0;
  for (let last = 0; last < corners.length; last++) {
    // The last corner of each face is stored as −1 − its vertex.
    if (corners[last] >= 0 && last < corners.length - 1) continue;
    const size = last + 1 - first;
    triangleCount += Math.max(0, size - 2);
    enforceLimit('corners in one face', size, file, place);
    enforceLimit('triangles', triangleCount, file, place);
    enforceLimit('parts', lists.size, file, place);

    const faces = remembered(lists, slotOfFace(faceCount++), () => new FaceList());
    for (; first <= last; first++) {
      const vertex = corners[first] < 0 ? -1 - corners[first] : corners[first];
      if (!Number.isInteger(vertex) || vertex >= vertexCount) {
        const reason = `a face uses vertex ${vertex}, but the mesh has ${counted(vertexCount, 'vertex', 'vertices')}`;
        throw new InputError({ file, place, reason });
      }
      faces.vertices.push(vertex);
      if (uvs) faces.uvs.push(uvs.indexOf(first, vertex));
    }
    faces.endFace(size);
  }
  const pool = new VertexPool(positions, uvs?.values);
  return new Map([...lists].map(([slot, faces]) => [slot, pool.triangulate(faces)]));
}

function materialSlots(geometry: FbxRecord): (face: number) => number {
  const layer = childOf(geometry, 'LayerElementMaterial');
  const slots = arrayOf(layer, 'Materials');
  const isByFace = textOf(layer, 'MappingInformationType') === 'ByPolygon';
  return (face) => slots[isByFace ? face : 0] || 0;
}

interface UvLayer {
  readonly values: Float32Array;
  readonly indexOf: (corner: number, vertex: number) => number;
}

function readUvs(geometry: FbxRecord): UvLayer | undefined {
  const layer = childOf(geometry, 'LayerElementUV');
  const stored = arrayOf(layer, 'UV');
  if (stored.length < 2) return undefined;
  // FBX has v growing upward.
  const values = Float32Array.from(stored, (value, index) => (index % 2 === 0 ? value : 1 - value) || 0);
  const isByCorner = textOf(layer, 'MappingInformationType') === 'ByPolygonVertex';
  const table =
    textOf(layer, 'ReferenceInformationType') === 'Direct' ? undefined : arrayOf(layer, 'UVIndex');
  const indexOf = (corner: number, vertex: number): number => {
    const key = isByCorner ? corner : vertex;
    const index = table ? table[key] : key;
    return index >= 0 && 2 * index + 1 < values.length ? index : 0;
  };
  return { values, indexOf };
}
