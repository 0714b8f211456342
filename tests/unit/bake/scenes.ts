// Small levels for the engine's tests, and a baker that works on this thread.
import type { BakeBlocker, BakeInput, BakeSolid } from '#shared/bake/bake-input.ts';
import { Baker } from '#shared/bake/baker.ts';
import { serveTiles } from '#shared/bake/serve-tiles.ts';
import type { TileReply, TileRequest, TileWorker } from '#shared/bake/tile-worker.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';

const BASE_CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

function baseOf(position: Vec3, [width, , depth]: Vec3, yaw: number): Vec3[] {
  return BASE_CORNERS.map(([x, z]) => add(position, rotateByYaw([(x * width) / 2, 0, (z * depth) / 2], yaw)));
}

/** Convex faces, each counter-clockwise seen from its front. */
export function faces(...polygons: (readonly Vec3[])[]): BakeSolid {
  const corners = polygons.flatMap((polygon) =>
    polygon.slice(2).flatMap((corner, index) => [polygon[0], polygon[index + 1], corner]),
  );
  return { positions: new Float32Array(corners.flat()), indices: Uint32Array.from(corners.keys()) };
}

/** `position` is the centre of its base. */
export function box(position: Vec3, size: Vec3, yaw = 0): BakeSolid {
  const base = baseOf(position, size, yaw);
  const top = base.map((corner) => add(corner, [0, size[1], 0]));
  const sides = base.map((corner, index) => [
    corner,
    base[(index + 1) % 4],
    top[(index + 1) % 4],
    top[index],
  ]);
  return faces(top, base.toReversed(), ...sides);
}

/** A slab with the centre of its top at `centre`. */
export function floor(width: number, depth: number, centre: Vec3 = [0, 0, 0], yaw = 0): BakeSolid {
  return box(add(centre, [0, -0.4, 0]), [width, 0.4, depth], yaw);
}

/** Steps half a metre deep that rise toward +x from x = 0, and a 6 m landing. */
export function stairs(count: number, riser: number): BakeSolid[] {
  const steps = Array.from({ length: count }, (_, step) =>
    box([0.25 + step / 2, 0, 0], [0.5, riser * (step + 1), 4]),
  );
  return [...steps, box([count / 2 + 3, 0, 0], [6, riser * count, 4])];
}

/** A square of ground from the origin, of `quads` by `quads` pieces. */
export function terrain(side: number, quads: number, heightAt: (x: number, z: number) => number): BakeSolid {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= quads; row++) {
    for (let column = 0; column <= quads; column++) {
      const [x, z] = [(column * side) / quads, (row * side) / quads];
      const near = positions.push(x, heightAt(x, z), z) / 3 - 1;
      const far = near + quads + 1;
      if (row < quads && column < quads) indices.push(near, far, near + 1, near + 1, far, far + 1);
    }
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

export function blocker(id: string, position: Vec3, size: Vec3, yaw = 0): BakeBlocker {
  const footprint = baseOf(position, size, yaw).map(([x, , z]) => [x, z] as const);
  return { id, footprint, bottom: position[1], top: position[1] + size[1] };
}

export function sceneOf(solids: readonly BakeSolid[], rest: Partial<BakeInput> = {}): BakeInput {
  return { solids, blockers: [], agents: [DEFAULT_AGENT], settings: {}, ...rest };
}

/** 40 m of walls and crates round the origin, with a deck that a ramp leads up to. */
export function randomYard(seed: number): BakeInput {
  const random = seededRandom(seed);
  const place = (): Vec3 => [36 * random() - 18, 0, 36 * random() - 18];
  const walls = Array.from({ length: 16 }, () =>
    box(place(), [0.5 + 12 * random(), 2.5, 0.5], 180 * random()),
  );
  const blockers = Array.from({ length: 6 }, (_, index) =>
    blocker(`crate-${index}`, place(), [1 + 3 * random(), 1, 1], 180 * random()),
  );
  const ramp = faces([
    [5, 3, -2],
    [5, 3, 2],
    [15, 0, 2],
    [15, 0, -2],
  ]);
  const solids = [floor(40, 40), floor(10, 10, [0, 3, 0]), ramp, ...walls];
  return sceneOf(solids, { blockers, settings: { cellSize: 0.2, tileSize: 32 } });
}

export function inlineWorker(serve: (request: TileRequest) => Promise<TileReply> = serveTiles): TileWorker {
  let reply: (reply: TileReply) => void;
  return {
    listen: (onReply) => (reply = onReply),
    post: (request) => void serve(request).then(reply),
    terminate: () => (reply = () => {}),
  };
}

export function inlineBaker(jobs = 1): Baker {
  return new Baker({ jobs, startWorker: inlineWorker });
}

export async function bakeMesh(input: BakeInput): Promise<NavMesh> {
  const { meshes } = await inlineBaker().bake(input);
  return meshes[0];
}
