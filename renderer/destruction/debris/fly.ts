// Throws the pieces of one break in a physics world of their own, which holds only the triangles near them.
import { ColliderDesc, init, type RigidBody, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import { clamp } from '#shared/base/values.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { add, cross, length, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { type Flight, type Launch, LONGEST_FLIGHT, POSE_FLOATS, SAMPLES_A_SECOND } from './flight.ts';
import { FASTEST_PIECE, jitter, startOf, topplingOf, turnOf, velocityOf } from './launch.ts';
import { HULL_DIRECTIONS, stretched } from './piece.ts';

const GRAVITY = 9.81;
/** Hulls are shrunk so that neighbours start apart, then thickened so that a flat piece has a volume. */
const SHRINK = 0.92;
const THICKENING_M = 0.004;
/** Metres over which a piece that leaves the known ground shrinks to nothing. */
const FADING_M = 1.5;
/** It has settled when no part of any pose has changed this much over this many samples. */
const STILL_CHANGE = 0.004;
const STILL_SAMPLES = 10;

let ready: Promise<void> | undefined;

export function loadPhysics(): Promise<void> {
  return (ready ??= init());
}

function reachOf({ size, speed }: Launch): number {
  return length(size) / 2 + 5 + Math.min(speed, FASTEST_PIECE) ** 2 / GRAVITY;
}

/** The corners of the triangles whose bounds come within `reach` of `centre`, measured from it. */
export function trianglesNear(
  { positions, indices }: TriangleSoup,
  centre: Vec3,
  reach: number,
): Float32Array {
  const near: number[] = [];
  const overlaps = (first: number, axis: number): boolean => {
    const a = positions[3 * indices[first] + axis];
    const b = positions[3 * indices[first + 1] + axis];
    const c = positions[3 * indices[first + 2] + axis];
    return Math.min(a, b, c) <= centre[axis] + reach && Math.max(a, b, c) >= centre[axis] - reach;
  };
  for (let first = 0; first < indices.length; first += 3) {
    if (!overlaps(first, 0) || !overlaps(first, 2) || !overlaps(first, 1)) continue;
    for (const corner of indices.subarray(first, first + 3)) {
      for (let axis = 0; axis < 3; axis++) near.push(positions[3 * corner + axis] - centre[axis]);
    }
  }
  return new Float32Array(near);
}

function addPieces(world: World, launch: Launch): RigidBody[] {
  const random = seededRandom(launch.seed);
  const [x, y, z, w] = turnOf(launch);
  const toppling = topplingOf(launch);
  return launch.pieces.map((piece) => {
    const start = startOf(launch, piece);
    const spin = add(jitter(random, 1 + Math.min(launch.speed, FASTEST_PIECE)), cross([0, 1, 0], toppling));
    const velocity = add(velocityOf(launch, start, random), scale(toppling, start[1] / launch.size[1]));
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(...start)
        .setRotation({ x, y, z, w })
        .setLinvel(...velocity)
        .setAngvel({ x: spin[0], y: spin[1], z: spin[2] })
        .setLinearDamping(0.25)
        .setAngularDamping(1.2)
        .setCcdEnabled(true),
    );
    const hull = piece.hull.flatMap((point, index) => {
      const offset = stretched(subtract(point, piece.centre), launch.size);
      return add(scale(offset, SHRINK), scale(HULL_DIRECTIONS[index], THICKENING_M));
    });
    const collider = ColliderDesc.convexHull(new Float32Array(hull)) ?? ColliderDesc.ball(THICKENING_M);
    world.createCollider(collider.setFriction(0.9).setRestitution(0.2), body);
    return body;
  });
}

/** Sooner than Rapier would put the pieces to sleep. */
function hasSettled(poses: readonly number[], stride: number): boolean {
  const earlier = poses.length - stride * (STILL_SAMPLES + 1);
  return (
    earlier >= 0 &&
    poses.slice(-stride).every((part, at) => Math.abs(part - poses[earlier + at]) < STILL_CHANGE)
  );
}

function record(world: World, bodies: readonly RigidBody[], reach: number): Flight {
  const poses: number[] = [];
  for (let sample = 0; sample <= LONGEST_FLIGHT * SAMPLES_A_SECOND; sample++) {
    for (const body of bodies) {
      const [{ x, y, z }, turn] = [body.translation(), body.rotation()];
      const size = clamp((reach - Math.max(Math.abs(x), Math.abs(y), Math.abs(z))) / FADING_M, 0, 1);
      if (size === 0) body.setEnabled(false);
      poses.push(x, y, z, size, turn.x, turn.y, turn.z, turn.w);
    }
    if (hasSettled(poses, bodies.length * POSE_FLOATS)) break;
    world.step();
  }
  return new Float32Array(poses);
}

export async function fly(launch: Launch, ground: TriangleSoup): Promise<Flight> {
  await loadPhysics();
  const world = new World({ x: 0, y: -GRAVITY, z: 0 });
  try {
    world.timestep = 1 / SAMPLES_A_SECOND;
    const reach = reachOf(launch) + launch.size[1] / 2;
    const corners = trianglesNear(ground, launch.position, reach);
    const indices = Uint32Array.from({ length: corners.length / 3 }, (_, corner) => corner);
    if (indices.length > 0) world.createCollider(ColliderDesc.trimesh(corners, indices));
    return record(world, addPieces(world, launch), reach);
  } finally {
    world.free();
  }
}
