import { describe, expect, it } from 'vitest';
import { POSE_FLOATS, samplePoses } from '../../../renderer/destruction/debris/flight.ts';
import { fly, trianglesNear } from '../../../renderer/destruction/debris/fly.ts';
import { fracture } from '../../../renderer/destruction/debris/fracture.ts';
import type { Piece } from '../../../renderer/destruction/debris/piece.ts';
import { MOST_FLYING, Story } from '../../../renderer/destruction/effects/story.ts';
import { specimenOf } from '../../../renderer/destruction/prefab/draft.ts';
import { soupOfPrimitives } from '../../../shared/geometry/primitives.ts';
import { cross, dot, pointAt, subtract, type Vec3 } from '../../../shared/geometry/vec3.ts';
import type { SimEvent } from '../../../shared/sim/events.ts';

const box = (position: Vec3, size: Vec3) => ({ shape: 'box', position, size, rotation: 0 }) as const;
const FLOOR = box([0, -1, 0], [100, 1, 100]);

function volumeOf({ positions, centre }: Piece) {
  let volume = 0;
  for (let corner = 0; corner < positions.length / 3; corner += 3) {
    const [a, b, c] = [0, 1, 2].map((step) => subtract(pointAt(positions, corner + step), centre));
    volume += Math.abs(dot(a, cross(b, c))) / 6;
  }
  return volume;
}

describe('fracture', () => {
  it.each(['box', 'cylinder'] as const)('fills a %s exactly, whatever the count and the seed', (shape) => {
    const recipe = { shape, size: [4, 2, 0.25] as Vec3, fractureSeed: 1 };
    const whole = volumeOf(fracture({ ...recipe, pieces: 1 })[0]);
    expect(whole).toBeCloseTo(shape === 'box' ? 1 : Math.PI / 4, 1);
    for (const pieces of [2, 3, 12, 50, 200]) {
      const cells = fracture({ ...recipe, pieces, fractureSeed: pieces });
      expect(cells).toHaveLength(pieces);
      expect(cells.reduce((sum, cell) => sum + volumeOf(cell), 0)).toBeCloseTo(whole, 4);
    }
  });

  it('follows its seed', () => {
    const of = (fractureSeed: number) => fracture({ shape: 'box', size: [1, 1, 1], pieces: 6, fractureSeed });
    expect(of(1)).toEqual(of(1));
    expect(of(1)).not.toEqual(of(2));
  });
});

describe('a flight', () => {
  const pieces = fracture({ shape: 'box', size: [1, 1, 1], pieces: 12, fractureSeed: 1 });
  const launch = { ...box([0, 0, 0], [1, 1, 1]), pieces, from: [-2, 0.5, 0] as Vec3, speed: 7, seed: 1 };
  const restOf = (flight: Float32Array, count = pieces.length) => {
    const poses = new Float32Array(count * POSE_FLOATS);
    samplePoses(flight, count, 60, poses, 0);
    return Array.from({ length: count }, (_, piece) => poses.subarray(piece * POSE_FLOATS));
  };

  it('goes away from the push and ends on the floor, the same each time', async () => {
    const flight = await fly(launch, soupOfPrimitives([FLOOR]));
    for (const [x, y, , size] of restOf(flight)) {
      expect(x).toBeGreaterThan(1);
      expect(y).toBeGreaterThan(0);
      expect(y).toBeLessThan(0.6);
      expect(size).toBe(1);
    }
    expect(await fly(launch, soupOfPrimitives([FLOOR]))).toEqual(flight);
  });

  it('is stopped by a wall', async () => {
    const flight = await fly(launch, soupOfPrimitives([FLOOR, box([2, 0, 0], [0.1, 8, 40])]));
    for (const [x] of restOf(flight)) expect(x).toBeLessThan(2);
  });

  it.each([undefined, [0, 1, 9], [-9, 1, 0]] as const)(
    'leaves no wall standing after a nudge from %j',
    async (from) => {
      const size: Vec3 = [7, 2.5, 0.4];
      for (const seed of [1, 2, 3]) {
        const slabs = fracture({ shape: 'box', size, pieces: 24, fractureSeed: seed });
        const wall = { ...box([0, 0, 0], size), rotation: 90, pieces: slabs, from, speed: 0, seed };
        const heights = restOf(await fly(wall, soupOfPrimitives([FLOOR])), slabs.length).map(([, y]) => y);
        expect(Math.max(...heights)).toBeLessThan(0.9);
      }
    },
  );

  it('fades where there is no ground, and takes a flat piece', async () => {
    const flat = { ...pieces[0], hull: pieces[0].hull.map(([x, , z]): Vec3 => [x, 0, z]) };
    expect(restOf(await fly({ ...launch, pieces: [flat] }, soupOfPrimitives([])), 1)[0][3]).toBe(0);
  });

  it('is given only the triangles near it', () => {
    const ground = soupOfPrimitives([box([0, 0, 0], [1, 1, 1]), box([50, 0, 0], [1, 1, 1])]);
    expect(trianglesNear(ground, [50, 0, 0], 5)).toHaveLength(12 * 9);
  });
});

describe('a story', () => {
  const crate = specimenOf({});
  const breaks = (time: number, count: number): SimEvent[] =>
    Array.from({ length: count }, (_, at) => ({ time, type: 'destroyed', object: `${time} ${at}` }));
  const tell = (events: SimEvent[]) =>
    new Story(soupOfPrimitives([]), (id) => ({ ...crate, id })).read(events);
  const counts = (story: Story) => story.breaks.map(({ pieces }) => pieces.length);

  it('keeps to its budget when hundreds break at once, and has it back once they have landed', () => {
    const pieces = counts(tell([...breaks(0, 500), ...breaks(6, 1)]));
    expect(pieces.slice(0, 500).reduce((sum, count) => sum + count)).toBeLessThanOrEqual(MOST_FLYING);
    expect([pieces[0], pieces[499], pieces[500]]).toEqual([3, 0, 12]);
  });

  it('is the same however its events arrive', () => {
    const events = [...breaks(0, 60), ...breaks(1, 60), ...breaks(2, 60)];
    expect(counts(tell(events.slice(0, 60)).read(events))).toEqual(counts(tell(events)));
  });
});
