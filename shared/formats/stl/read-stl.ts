import { InputError } from '../../base/input-error.ts';
import { counted, formatCount } from '../../base/text.ts';
import { describeBadCoordinate, enforceLimit, isUsableCoordinate } from '../import-limits.ts';
import type { GeometryPart } from '../imported-geometry.ts';
import type { ReadGeometry } from '../importer.ts';
import { requireBytes, viewOf } from '../reading/byte-faults.ts';
import { NumberList } from '../reading/number-list.ts';
import { TextScanner } from '../reading/text-scanner.ts';
import { FACET_BYTES, HEADER_BYTES, declaredFacets, hasBinaryStlLength } from './binary-layout.ts';

const NORMAL_BYTES = 12;

/** Stored normals are ignored: many exporters leave them zero, and the winding says the same. */
export function readStl(bytes: Uint8Array, file: string): ReadGeometry {
  const scanner = new TextScanner(bytes, file);
  // A facet count within the limits always has a zero byte or a control character, and text has neither.
  const isText = scanner.bytes.subarray(0, HEADER_BYTES).every((byte) => byte >= 9);
  if (isText && !hasBinaryStlLength(bytes)) return { parts: readSolids(scanner) };
  return { parts: [partOf('', readBinaryFacets(bytes, file))] };
}

function readBinaryFacets(bytes: Uint8Array, file: string): Float32Array {
  requireBytes(bytes, HEADER_BYTES, 'a binary STL header', file);
  const count = declaredFacets(bytes);
  requireBytes(bytes, HEADER_BYTES + FACET_BYTES * count, `a header of ${counted(count, 'triangle')}`, file);
  enforceLimit('triangles', count, file);

  const view = viewOf(bytes);
  const positions = new Float32Array(9 * count);
  for (let facet = 0; facet < count; facet++) {
    const start = HEADER_BYTES + FACET_BYTES * facet + NORMAL_BYTES;
    for (let index = 0; index < 9; index++) {
      const value = view.getFloat32(start + 4 * index, true);
      if (!isUsableCoordinate(value)) {
        const place = `triangle ${formatCount(facet + 1)}`;
        throw new InputError({ file, place, reason: describeBadCoordinate(value) });
      }
      positions[9 * facet + index] = value;
    }
  }
  return positions;
}

function readSolids(scanner: TextScanner): GeometryPart[] {
  const parts: GeometryPart[] = [];
  while (scanner.hasMore()) {
    scanner.keyword(['solid']);
    const name = scanner.restOfLine();
    const positions = new NumberList(Float32Array);
    while (scanner.keyword(['facet', 'endsolid']) === 'facet') readFacet(scanner, positions);
    scanner.skipRestOfLine();
    parts.push(partOf(name, positions.view().slice()));
    enforceLimit('parts', parts.length, scanner.file);
  }
  return parts;
}

function readFacet(scanner: TextScanner, positions: NumberList<Float32Array>): void {
  if (scanner.keyword(['normal', 'outer']) === 'normal') {
    for (let axis = 0; axis < 3; axis++) scanner.word();
    scanner.keyword(['outer']);
  }
  scanner.keyword(['loop']);
  for (let corner = 0; corner < 3; corner++) {
    scanner.keyword(['vertex']);
    for (let axis = 0; axis < 3; axis++) positions.push(scanner.coordinate());
  }
  scanner.keyword(['endloop']);
  scanner.keyword(['endfacet']);
}

function partOf(node: string, positions: Float32Array): GeometryPart {
  const indices = new Uint32Array(positions.length / 3).map((_, index) => index);
  return { positions, indices, node, material: '', role: 'walkable' };
}
