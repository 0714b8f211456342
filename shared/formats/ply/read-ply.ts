import { counted, formatCount } from '../../base/text.ts';
import { IMPORT_LIMITS, describeBadCoordinate, enforceLimit, isUsableCoordinate } from '../import-limits.ts';
import type { ReadGeometry } from '../importer.ts';
import { FaceList, VertexPool } from '../reading/face-list.ts';
import { NumberList } from '../reading/number-list.ts';
import { TextScanner } from '../reading/text-scanner.ts';
import { type PlyElement, type PlyProperty, readHeader } from './header.ts';
import { type PlyValues, binaryValues, textValues } from './values.ts';

const AXES = ['x', 'y', 'z'];
const CORNER_LISTS = ['vertex_indices', 'vertex_index'];

export function readPly(bytes: Uint8Array, file: string): ReadGeometry {
  const scanner: TextScanner = new TextScanner(bytes, file);
  const { encoding, elements } = readHeader(scanner);
  const vertices = elements.find((element) => element.name === 'vertex');
  const faces = elements.find((element) => element.name === 'face');
  if (!vertices) scanner.refuse('the header declares no vertices', 0);
  if (!faces?.count)
    scanner.refuse('this is a point cloud, with no faces. Make a mesh of it first.', vertices.offset);
  if (!AXES.every((axis) => vertices.properties.some(({ name, countType }) => name === axis && !countType))) {
    scanner.refuse('its vertices lack an x, a y or a z', vertices.offset);
  }
  const corners = faces.properties.find(({ name, countType }) => countType && CORNER_LISTS.includes(name));
  if (!corners) scanner.refuse('its faces have no "vertex_indices" list', faces.offset);
  enforceLimit('triangles', faces.count, file, scanner.placeOf(faces.offset));

  const values =
    encoding === 'ascii' ? textValues(scanner) : binaryValues(scanner, encoding === 'binary_little_endian');
  const positions = new NumberList(Float32Array);
  const faceList = new FaceList();
  for (const element of elements) {
    if (element === vertices) {
      readVertices(element, values, positions);
    } else {
      readRows(element, values, (property) => {
        if (property === corners) readFace(property, values, vertices.count, faceList);
        else skip(property, values);
      });
    }
  }
  enforceLimit('triangles', faceList.triangleCount, file);
  const soup = new VertexPool(positions.view()).triangulate(faceList);
  return { parts: [{ ...soup, node: '', material: '', role: 'walkable' }] };
}

function readRows(
  { count, properties }: PlyElement,
  values: PlyValues,
  read: (property: PlyProperty, column: number) => void,
): void {
  // Rows of nothing would never reach the end of the file, however many the header claims.
  if (properties.length === 0) return;
  for (let row = 0; row < count; row++) {
    values.startRow();
    properties.forEach(read);
    values.endRow();
  }
}

function readVertices(element: PlyElement, values: PlyValues, positions: NumberList<Float32Array>): void {
  const axes = element.properties.map(({ name, countType }) => (countType ? -1 : AXES.indexOf(name)));
  const point = [0, 0, 0];
  readRows(element, values, (property, column) => {
    if (axes[column] < 0) skip(property, values);
    else point[axes[column]] = values.next(property.type);
    if (column < axes.length - 1) return;
    for (const value of point) {
      if (!isUsableCoordinate(value)) values.refuse(describeBadCoordinate(value));
      positions.push(value);
    }
  });
}

function readFace(property: PlyProperty, values: PlyValues, vertexCount: number, faces: FaceList): void {
  const size = lengthOf(property, values);
  const limit = IMPORT_LIMITS['corners in one face'];
  if (size > limit)
    values.refuse(`a face has ${formatCount(size)} corners, past the limit of ${formatCount(limit)}`);
  for (let corner = 0; corner < size; corner++) {
    const vertex = values.next(property.type);
    if (!Number.isInteger(vertex) || vertex < 0 || vertex >= vertexCount) {
      values.refuse(
        `a face uses vertex ${vertex}, but the file has ${counted(vertexCount, 'vertex', 'vertices')}`,
      );
    }
    faces.vertices.push(vertex);
  }
  faces.endFace(size);
}

function skip(property: PlyProperty, values: PlyValues): void {
  for (let left = lengthOf(property, values); left > 0; left--) values.next(property.type);
}

function lengthOf({ countType }: PlyProperty, values: PlyValues): number {
  const length = countType ? values.next(countType) : 1;
  return Number.isInteger(length) && length >= 0 ? length : values.refuse(`a list has a length of ${length}`);
}
