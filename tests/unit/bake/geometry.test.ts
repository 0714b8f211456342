import { describe, expect, it } from 'vitest';
import { resolveBakeSettings } from '#shared/bake/settings.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { walkableArea } from '#shared/nav/mesh-area.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh, box, faces, floor, sceneOf, stairs, terrain } from './scenes.ts';

async function statusThroughDoor(gap: number, centre: Vec3, yaw: number): Promise<string> {
  const at = (x: number, z: number): Vec3 => add(centre, rotateByYaw([x, 0, z], yaw));
  const jambs = [-1, 1].map((side) => box(at(0, side * (gap / 2 + 2)), [0.6, 4, 4], yaw));
  const mesh = await bakeMesh(sceneOf([floor(8, 6, centre, yaw), ...jambs]));
  return new Pathfinder(mesh).findPath(at(-3, 0), at(3, 0)).status;
}

describe('settings', () => {
  it('lose nothing of the default agent to rounding', () => {
    const { radius, height, climb } = resolveBakeSettings({}, DEFAULT_AGENT);
    expect([radius, height, climb].map((length) => length.toFixed(6))).toEqual([
      '0.400000',
      '1.800000',
      '0.400000',
    ]);
  });

  it('round the body up and the climb down', () => {
    const { radius, height, climb } = resolveBakeSettings(
      { cellSize: 0.25, cellHeight: 0.25 },
      DEFAULT_AGENT,
    );
    expect([radius, height, climb]).toEqual([0.5, 2, 0.25]);
  });

  it.each([{ radius: 0 }, { climb: 0 }, { climb: 0.01 }, { slope: 0 }, { slope: 89 }, { climb: 5 }])(
    'follow from an agent with %o',
    async (measures) => {
      const mesh = await bakeMesh(sceneOf([floor(8, 8)], { agents: [{ ...DEFAULT_AGENT, ...measures }] }));
      expect(new Pathfinder(mesh).findPath([-3, 0, -2], [3, 0, -2]).length).toBeCloseTo(6, 3);
    },
  );

  it('let a wide agent with a low climb walk its steepest slope', async () => {
    const agent = { id: 'cart', radius: 1, height: 2, climb: 0.35, slope: 45 };
    const mesh = await bakeMesh(sceneOf([terrain(10, 1, (x) => x)], { agents: [agent] }));
    expect(walkableArea(mesh)).toBeGreaterThan(50);
  });
});

describe('doors and steps', () => {
  it('the default agent fits through a 1.1 m door wherever it lies on the grid', async () => {
    const random = seededRandom(1);
    for (let trial = 0; trial < 40; trial++) {
      const centre: Vec3 = [2 * random() - 1, 0, 2 * random() - 1];
      expect(await statusThroughDoor(1.1, centre, 90 * (trial % 2)), centre.join()).toBe('found');
    }
  });

  it('fits through a 1.3 m door at any angle', async () => {
    for (let yaw = 0; yaw < 90; yaw += 4)
      expect(await statusThroughDoor(1.3, [0.3, 0, 0.2], yaw), `${yaw}°`).toBe('found');
  });

  it('does not fit through a door narrower than itself', async () => {
    for (const yaw of [0, 20, 45]) expect(await statusThroughDoor(0.75, [0, 0, 0], yaw)).toBe('unreachable');
  });

  it.each([
    [0.3, 0.28, 'found'],
    [0.4, 0.399, 'found'],
    [0.4, 0.51, 'unreachable'],
  ])('with a climb of %d m, risers of %d m are %s', async (climb, riser, status) => {
    const mesh = await bakeMesh(
      sceneOf([floor(30, 4), ...stairs(10, riser)], { agents: [{ ...DEFAULT_AGENT, climb }] }),
    );
    expect(new Pathfinder(mesh).findPath([-6, 0, 0], [8, 10 * riser, 0]).status).toBe(status);
  });

  it('nothing stands on a surface that only blocks', async () => {
    const slab = floor(10, 10);
    const mesh = await bakeMesh(
      sceneOf([{ ...slab, blocksOnly: new Uint8Array(slab.indices.length / 3).fill(1) }]),
    );
    expect(mesh.polygonCount).toBe(0);
  });
});

describe('heights', () => {
  it.each([0, 0.33, -7.071])('a floor at %d m is baked at that height', async (height) => {
    const { vertices } = await bakeMesh(sceneOf([floor(30, 30, [0, height, 0])]));
    expect(vertices.length).toBeGreaterThan(0);
    for (let index = 1; index < vertices.length; index += 3) expect(vertices[index]).toBeCloseTo(height, 4);
  });

  it('the mesh follows hills', async () => {
    const hills = (x: number, z: number): number => 1.2 * Math.sin(x / 3) * Math.cos(z / 4);
    const pathfinder = new Pathfinder(await bakeMesh(sceneOf([terrain(30, 60, hills)])));
    const random = seededRandom(2);
    const errors = Array.from({ length: 500 }, () => {
      const [x, z] = [1 + 28 * random(), 1 + 28 * random()];
      return Math.abs((pathfinder.nearestPoint([x, hills(x, z), z])?.position[1] ?? Infinity) - hills(x, z));
    });
    expect(Math.max(...errors)).toBeLessThan(0.25);
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.06);
  });
});

describe('awkward levels', () => {
  it('a level 40 km from the origin bakes as it does beside it', async () => {
    const room = (centre: Vec3) => sceneOf([floor(30, 30, centre), box(centre, [1, 3, 20])]);
    const far: Vec3 = [40_000, 900, -40_000];
    const [nearMesh, farMesh] = [await bakeMesh(room([0, 0, 0])), await bakeMesh(room(far))];
    expect(farMesh.zoneCount).toBe(nearMesh.zoneCount);
    expect(walkableArea(farMesh) / walkableArea(nearMesh)).toBeCloseTo(1, 1);
    const { length } = new Pathfinder(farMesh).findPath(add(far, [-5, 0, 0]), add(far, [5, 0, 0]));
    expect(length).toBeCloseTo(new Pathfinder(nearMesh).findPath([-5, 0, 0], [5, 0, 0]).length, 0);
  });

  it('strays 2 km below and beside leave the floor where it is', async () => {
    const solids = [
      floor(10, 10),
      floor(4, 4, [0, -2000, 0]),
      floor(4, 4, [2000, 0, 2000]),
      box([8, -3000, 0], [1, 6000, 1]),
    ];
    const mesh = await bakeMesh(sceneOf(solids));
    const pathfinder = new Pathfinder(mesh);
    expect(pathfinder.nearestPoint([1, 0.5, 1])?.position).toEqual([1, 0, 1]);
    expect(pathfinder.nearestPoint([1, -2000, 1])?.position[1]).toBeCloseTo(-2000, 2);
    expect(mesh.zoneCount).toBe(3);
  });

  it('a ramp that climbs a kilometre is one zone', async () => {
    const ramp = faces([
      [0, 0, 0],
      [0, 0, 4],
      [1500, 1000, 4],
      [1500, 1000, 0],
    ]);
    expect((await bakeMesh(sceneOf([ramp]))).zoneCount).toBe(1);
  });

  it('each of 100 storeys across a seam is a zone of its own', async () => {
    const storeys = Array.from({ length: 100 }, (_, storey) => floor(6, 4, [0, 3 * storey, 3]));
    const mesh = await bakeMesh(sceneOf(storeys));
    expect(mesh.zoneCount).toBe(100);
    expect(new Pathfinder(mesh).findPath([-2, 297, 3], [2, 297, 3]).length).toBeCloseTo(4, 3);
  });

  it('a tower of 40 storeys is climbed by its ramps', async () => {
    const mesh = await bakeMesh(sceneOf(tower(40)));
    expect(mesh.zoneCount).toBe(1);
    expect(new Pathfinder(mesh).findPath([2, 0, 4], [2, 120, 4]).length).toBeGreaterThan(400);
  });

  it('a tower beyond what Recast can link is refused, not baked wrongly', async () => {
    await expect(bakeMesh(sceneOf(tower(70)))).rejects.toThrow(/More than 63 floors/);
  });

  it('a tile of 180,000 triangles loses none', async () => {
    const dense = await bakeMesh(sceneOf([terrain(10, 300, () => 0)]));
    expect(walkableArea(dense)).toBeCloseTo(
      walkableArea(await bakeMesh(sceneOf([terrain(10, 1, () => 0)]))),
      1,
    );
  });
});

/** Landings at both ends of one tile, joined by ramps that double back. */
function tower(storeys: number) {
  const flights = Array.from({ length: storeys }, (_, storey) => {
    const [low, middle, high] = [3 * storey, 3 * storey + 1.5, 3 * storey + 3];
    const up = faces([
      [3, low, 1],
      [3, low, 4],
      [9, middle, 4],
      [9, middle, 1],
    ]);
    const back = faces([
      [3, high, 4.5],
      [3, high, 7],
      [9, middle, 7],
      [9, middle, 4.5],
    ]);
    return [up, floor(2, 6, [10, middle, 4]), back, floor(2, 6, [2, high, 4])];
  });
  return [floor(2, 6, [2, 0, 4]), ...flights.flat()];
}

it('keeps a small platform however coarse the cells', async () => {
  const mesh = await bakeMesh(sceneOf([floor(3, 3, [5, 0, 5])], { settings: { cellSize: 0.25 } }));
  expect(walkableArea(mesh)).toBeGreaterThan(1);
});
