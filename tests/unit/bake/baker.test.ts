import { describe, expect, it } from 'vitest';
import { BakeTooLargeError } from '#shared/bake/bake-cost.ts';
import type { BakeInput } from '#shared/bake/bake-input.ts';
import { Baker } from '#shared/bake/baker.ts';
import { serveTiles } from '#shared/bake/serve-tiles.ts';
import type { TileWorker } from '#shared/bake/tile-worker.ts';
import { seededRandom, type Random } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { walkableArea } from '#shared/nav/mesh-area.ts';
import { bakeMesh, blocker, box, floor, inlineBaker, inlineWorker, randomYard, sceneOf } from './scenes.ts';

function randomEdit(input: BakeInput, random: Random): BakeInput {
  const place: Vec3 = [50 * random() - 25, 0, 50 * random() - 25];
  const solid = Math.floor(random() * input.solids.length);
  const edits: Partial<BakeInput>[] = [
    { solids: [...input.solids, box(place, [4, 3 * random(), 3], 90 * random())] },
    { solids: input.solids.toSpliced(solid, 1) },
    { solids: input.solids.with(solid, box(place, [6, 0.3, 6])) },
    { solids: input.solids.toReversed() },
    { blockers: [blocker(`added-${random()}`, place, [3, 1, 3]), ...input.blockers] },
    { blockers: input.blockers.slice(1) },
    { blockers: input.blockers.map((old, index) => (index === 0 ? blocker(old.id, place, [2, 2, 1]) : old)) },
  ];
  return { ...input, ...edits[Math.floor(random() * edits.length)] };
}

describe('rebaking', () => {
  it.each([1, 2, 3])('gives what a full bake gives, through edits and cancels (seed %d)', async (seed) => {
    const random = seededRandom(seed);
    const baker = inlineBaker(2);
    let input = randomYard(seed);
    for (let edit = 0; edit < 10; edit++) {
      const cancel = new AbortController();
      const onProgress = (done: number): void => {
        if (done > 0) cancel.abort();
      };
      if (edit % 2)
        await baker.bake(randomEdit(input, random), { signal: cancel.signal, onProgress }).catch(() => {});
      input = randomEdit(input, random);
      expect((await baker.bake(input)).meshes).toEqual([await bakeMesh(input)]);
    }
  });

  it('touches only the tiles near a change', async () => {
    const baker = inlineBaker();
    const input = randomYard(4);
    const first = await baker.bake(input);
    expect(first.tilesBaked).toBe(first.tileCount);
    expect((await baker.bake({ ...input, blockers: structuredClone(input.blockers) })).tilesBaked).toBe(0);
    expect(
      (await baker.bake({ ...input, solids: [...input.solids, box([3, 0, 3], [1, 1, 1])] })).tilesBaked,
    ).toBe(1);
  });

  it('gives each agent its mesh, and bakes agents of one size once', async () => {
    const agents = [
      DEFAULT_AGENT,
      { ...DEFAULT_AGENT, id: 'twin' },
      { ...DEFAULT_AGENT, id: 'ogre', radius: 1.2 },
    ];
    const { meshes, tileCount } = await inlineBaker().bake(sceneOf([floor(10, 10)], { agents }));
    expect(meshes.map((mesh) => mesh.agent.id)).toEqual(['human', 'twin', 'ogre']);
    expect(walkableArea(meshes[2])).toBeLessThan(walkableArea(meshes[0]) - 10);
    expect(tileCount).toBe(8);
  });

  it('reports progress up to the total', async () => {
    const reports: number[][] = [];
    const { tileCount } = await inlineBaker().bake(randomYard(5), {
      onProgress: (...report) => reports.push(report),
    });
    expect([reports.at(0), reports.at(-1)]).toEqual([
      [0, tileCount],
      [tileCount, tileCount],
    ]);
  });

  it('makes an empty mesh of an empty level', async () => {
    expect(await bakeMesh(sceneOf([]))).toMatchObject({ polygonCount: 0, zoneCount: 0 });
  });
});

describe('a bake that goes wrong', () => {
  it('rejects with the reason of its cancel, without waiting for a worker', async () => {
    const baker = new Baker({ jobs: 1, startWorker: () => inlineWorker(() => new Promise(() => {})) });
    const cancel = new AbortController();
    const baking = baker.bake(randomYard(1), { signal: cancel.signal });
    cancel.abort(new Error('enough'));
    await expect(baking).rejects.toThrow('enough');
  });

  const aborting = (): TileWorker => {
    let requests = 0;
    return inlineWorker(async (request) =>
      ++requests > 2 ? { failure: 'Aborted(OOM)' } : serveTiles(request),
    );
  };
  const crashing = (): TileWorker => ({
    listen: (_, onCrash) => queueMicrotask(() => onCrash(new Error('OOM'))),
    post: () => {},
    terminate: () => {},
  });

  it.each([aborting, crashing])('costs its worker, and does not spoil the next (%#)', async (faulty) => {
    const workers = [faulty(), inlineWorker()];
    const baker = new Baker({ jobs: 1, startWorker: () => workers.shift() ?? expect.unreachable() });
    const input = randomYard(6);
    await expect(baker.bake(input)).rejects.toThrow(/OOM/);
    expect((await baker.bake(input)).meshes).toEqual([await bakeMesh(input)]);
  });

  it('does not take down the next bake when it fails after being cancelled', async () => {
    const workers = [inlineWorker(async () => ({ failure: 'Aborted(OOM)' })), inlineWorker()];
    const baker = new Baker({ jobs: 1, startWorker: () => workers.shift() ?? expect.unreachable() });
    const cancel = new AbortController();
    const cancelled = baker.bake(randomYard(1), { signal: cancel.signal }).catch(() => 'cancelled');
    cancel.abort();
    const input = randomYard(2);
    expect((await baker.bake(input)).meshes).toEqual([await bakeMesh(input)]);
    expect(await cancelled).toBe('cancelled');
  });

  it.each([
    ['a level in centimetres', sceneOf([floor(20_000, 20_000)]), 'cellSize'],
    ['a level 10,000 km away', sceneOf([floor(100, 100, [1e7, 0, 0])]), 'cellSize'],
    ['tiny cells', sceneOf([floor(5, 5)], { settings: { cellSize: 0.001 } }), 'cellSize'],
    ['flat cells', sceneOf([floor(5, 5)], { settings: { cellHeight: 0.001 } }), 'cellHeight'],
    ['tall cells', sceneOf([floor(5, 5)], { settings: { cellHeight: 1 } }), 'cellHeight'],
    ['huge tiles', sceneOf([floor(5, 5)], { settings: { tileSize: 5000 } }), 'tileSize'],
    ['too many tiles', sceneOf([floor(1200, 1200)], { settings: { tileSize: 16 } }), 'tileSize'],
  ])('refuses %s before any tile, naming the setting', async (_, input, setting) => {
    const baker = new Baker({ jobs: 1, startWorker: () => inlineWorker(() => expect.unreachable()) });
    const error: unknown = await baker.bake(input).catch((caught: unknown) => caught);
    expect(error).toBeInstanceOf(BakeTooLargeError);
    expect(error).toMatchObject({ setting });
  });
});
