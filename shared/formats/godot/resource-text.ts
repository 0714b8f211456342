// Values as Godot 4's text resources spell them.
import { isRecord } from '../../base/values.ts';
import { cosDegrees, sinDegrees } from '../../geometry/angles.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import { shortFloat } from '../writing/float-text.ts';
import { CELL_SIZE } from './fit-to-cells.ts';

export function quoted(text: string): string {
  const escaped = text.replace(/["\\]/g, '\\$&');
  const asCode = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${escaped.replace(/[\p{Cc}\u2028\u2029]/gu, asCode)}"`;
}

/** Text, numbers, booleans, and lists and records of them. */
export function variant(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return `[${value.map(variant).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);
  const entries = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${entries.map(([key, member]) => `${quoted(key)}: ${variant(member)}`).join(', ')}}`;
}

export function vector3(point: Vec3): string {
  return `Vector3(${floats(point)})`;
}

/** Godot's nodes face −Z where ours face +Z, so each is turned half round. */
export function transformOf(position: Vec3, yaw: number): string {
  const sin = sinDegrees(yaw + 180);
  const cos = cosDegrees(yaw + 180);
  return `Transform3D(${floats([cos, 0, sin, 0, 1, 0, -sin, 0, cos, ...position])})`;
}

/** The properties of a `NavigationMesh`, whose polygons are clockwise seen from above. */
export function navigationMeshLines({ positions, indices }: TriangleSoup, agent: Agent): string[] {
  const polygons = Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const [a, b, c] = pointAt(indices, triangle);
    return `PackedInt32Array(${c}, ${b}, ${a})`;
  });
  return [
    `vertices = PackedVector3Array(${floats(positions)})`,
    `polygons = [${polygons.join(', ')}]`,
    `cell_size = ${CELL_SIZE}`,
    `cell_height = ${CELL_SIZE}`,
    `agent_height = ${agent.height}`,
    `agent_radius = ${agent.radius}`,
    `agent_max_climb = ${agent.climb}`,
    `agent_max_slope = ${agent.slope}`,
  ];
}

function floats(values: ArrayLike<number>): string {
  return Array.from(values, shortFloat).join(', ');
}
