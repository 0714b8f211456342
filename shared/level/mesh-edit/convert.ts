// Between editable meshes and the triangles that the rest of the pipeline deals in.
import { formatCount } from '../../base/text.ts';
import { cosDegrees } from '../../geometry/angles.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import { cross, length, pointAt, subtract, type Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { combineVertices } from './combine.ts';
import {
  type EditMesh,
  facingUp,
  isDegenerate,
  nameOfTriangle,
  toMillimetres,
  type Triangle,
} from './mesh.ts';
import { removeTriangles } from './remove.ts';

const MOST_TRIANGLES = 200_000;
/** Covers rounding to millimetres, and the width of a degenerate triangle that was left out. */
const HAIRLINE_M = 0.005;

type FaceFilter = (corners: readonly Vec3[]) => boolean;

/** Shares the vertices that coincide, and leaves out faces that are repeated or have no area. */
function meshOfFaces(soups: readonly TriangleSoup[], isWanted: FaceFilter): EditMesh {
  const vertices: Vec3[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (exact: Vec3): number => {
    const point = toMillimetres(exact);
    const name = point.join();
    const number = numbers.get(name) ?? vertices.push(point) - 1;
    numbers.set(name, number);
    return number;
  };

  const faces = new Map<string, Triangle>();
  for (const { positions, indices } of soups) {
    for (let start = 0; start < indices.length; start += 3) {
      const corners = [0, 1, 2].map((corner) => pointAt(positions, indices[start + corner]));
      if (!isWanted(corners)) continue;
      const [a, b, c] = corners.map(numberOf);
      faces.set(nameOfTriangle([a, b, c]), facingUp({ vertices, triangles: [] }, [a, b, c]));
      if (faces.size > MOST_TRIANGLES) {
        throw new Error(`An editable mesh can be made of ${formatCount(MOST_TRIANGLES)} triangles at most.`);
      }
    }
  }
  const mesh = { vertices, triangles: [...faces.values()] };
  const flat = [...mesh.triangles.keys()].filter((index) => isDegenerate(mesh, mesh.triangles[index]));
  return removeTriangles(mesh, new Set(flat)).mesh;
}

function welded(mesh: EditMesh, up: number): EditMesh {
  return combineVertices(mesh, { across: HAIRLINE_M, up: Math.max(up, HAIRLINE_M) }).mesh;
}

/** The faces of level geometry that look up and are no steeper than the agent walks. */
export function meshOfGeometry(soups: readonly TriangleSoup[], { slope }: Agent): EditMesh {
  const leastUpward = cosDegrees(slope) - 1e-6;
  const isWalkable: FaceFilter = ([a, b, c]) => {
    const normal = cross(subtract(b, a), subtract(c, a));
    return normal[1] > 0 && normal[1] >= leastUpward * length(normal);
  };
  return welded(meshOfFaces(soups, isWalkable), 0);
}

/** Every face of a navmesh made elsewhere. Its tiles may meet at heights that differ by a step. */
export function meshOfNavmeshFile(soups: readonly TriangleSoup[], { climb }: Agent): EditMesh {
  return welded(
    meshOfFaces(soups, () => true),
    climb,
  );
}

/** The whole of a bake, the ground under its blockers included, with its tiles sewn together. */
export function meshOfBake({ vertices, detailTriangles, agent, grid }: NavMesh): EditMesh {
  // Erosion keeps the mesh back from any real ledge, so edges that meet from above are the same ground.
  const rise = agent.radius > 0 ? Math.max(agent.climb, agent.height / 2) : agent.climb;
  const faces = meshOfFaces([{ positions: vertices, indices: detailTriangles }], () => true);
  return welded(faces, rise + grid.cellHeight / 2);
}

function flatten<Flat extends Float32Array | Uint32Array>(triples: readonly Vec3[], flat: Flat): Flat {
  for (let index = 0; index < flat.length; index++) flat[index] = triples[Math.floor(index / 3)][index % 3];
  return flat;
}

export function soupOfMesh({ vertices, triangles }: EditMesh): TriangleSoup {
  return {
    positions: flatten(vertices, new Float32Array(3 * vertices.length)),
    indices: flatten(triangles, new Uint32Array(3 * triangles.length)),
  };
}
