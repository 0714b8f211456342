// What is kept from one edit to the next must be what working it out afresh would give.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { DEFAULT_SETTINGS, type LevelObject } from '#shared/level/level.ts';
import { Transaction } from '#shared/level/transaction.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { renameAll } from '../../../renderer/actions/rename.ts';
import { announceChange, unhurried } from '../../../renderer/state/catching-up.ts';
import { lookOf, shownLooks } from '../../../renderer/state/markers.ts';
import { objectsOfKind } from '../../../renderer/state/objects-of-kind.ts';
import { inParts } from '../../../renderer/state/slices.ts';
import { openInRun } from '../../../renderer/viewport/scene/ground-values.ts';
import { fillInstances, instancedGeometry } from '../../../renderer/viewport/scene/instancing.ts';
import { lookBatcher, MARKER_LAYOUT } from '../../../renderer/viewport/scene/marker-batches.ts';
import { QUAD } from '../../../renderer/viewport/scene/shapes.ts';

const SEEDED = { seed: 1, numRuns: 200 };
const KIND_NAMES = ['waypoint', 'npc', 'cover'];
const { resolver } = new LevelCompiler([], 0);

const anyStep = fc.record({
  verb: fc.constantFrom('move', 'move', 'move', 'add', 'add', 'remove', 'hide', 'select'),
  pick: fc.nat(20),
  isDrawn: fc.boolean(),
});

/** The objects and the selection after each of some edits. */
const anySession = fc.array(anyStep, { maxLength: 30, size: 'max' }).map((steps) => {
  let objects: readonly LevelObject[] = [];
  let selection = new Set<string>();
  return steps.map(({ verb, pick, isDrawn }, serial) => {
    const place = pick % objects.length;
    const object = objects[place];
    const position = [serial, 0, pick];
    if (verb === 'add' || !object)
      objects = [...objects, { id: `o${serial}`, kind: KIND_NAMES[pick % 3], position }];
    else if (verb === 'move') objects = objects.with(place, { ...object, position });
    else if (verb === 'hide') objects = objects.with(place, { ...object, hidden: !object.hidden });
    else if (verb === 'remove') objects = objects.toSpliced(place, 1);
    else selection = new Set([object.id]);
    return { objects, selection, isDrawn };
  });
});

test('the objects of a kind are those of the list, and the same array while they are the same', () => {
  const property = fc.property(anySession, (session) => {
    let before = objectsOfKind([], 'npc');
    for (const { objects } of session) {
      const npcs = objectsOfKind(objects, 'npc');
      expect(npcs).toEqual(objects.filter(({ kind }) => kind === 'npc'));
      const isSame = npcs.length === before.length && npcs.every((npc, index) => npc === before[index]);
      expect(npcs === before).toBe(isSame);
      before = npcs;
    }
  });
  fc.assert(property, SEEDED);
});

test('the markers on the GPU are those of the level, however few were uploaded', () => {
  const property = fc.property(anySession, (session) => {
    const batch = lookBatcher();
    let geometry = instancedGeometry(QUAD, MARKER_LAYOUT, 0);
    let uploaded: Float32Array | undefined;
    let filled: Float32Array | undefined;
    for (const { objects, selection, isDrawn } of session) {
      const looks = shownLooks({ settings: DEFAULT_SETTINGS, objects }, resolver);
      expect(looks).toEqual(objects.filter(({ hidden }) => !hidden).map((each) => lookOf(each, resolver)));
      const { pin } = batch(looks, selection);
      if (pin.length !== filled?.length) {
        geometry = instancedGeometry(QUAD, MARKER_LAYOUT, pin.length);
        uploaded = undefined;
      }
      if (pin !== filled) fillInstances(geometry, pin);
      filled = pin;
      if (!isDrawn) continue;

      const buffer = (geometry.getAttribute('aSolid') as any).data;
      uploaded ??= pin.slice();
      for (const { start, count } of buffer.updateRanges)
        uploaded.set(pin.subarray(start, start + count), start);
      buffer.clearUpdateRanges();
      expect(uploaded).toEqual(lookBatcher()(looks, selection).pin);
    }
  });
  fc.assert(property, SEEDED);
});

test('after a large change, each view is updated once, late, and then at once again', async () => {
  const updates: string[] = [];
  const [outliner, markers] = ['outliner', 'markers'].map((name) => unhurried(() => updates.push(name)));
  announceChange(1);
  outliner();
  expect(updates.splice(0)).toEqual(['outliner']);

  announceChange(10_000);
  for (const update of [markers, outliner, markers]) update();
  expect(updates).toEqual([]);
  await expect.poll(() => updates).toEqual(['markers', 'outliner']);
  await expect
    .poll(() => {
      updates.length = 0;
      markers();
      return [...updates];
    })
    .toEqual(['markers']);
});

test('work in parts reaches every item once, in order', async () => {
  for (const length of [0, 1, 200, 201, 1000]) {
    const items = Array.from({ length }, (_, index) => index);
    expect(await inParts(items, (part) => part.map(String))).toEqual(items.map(String));
  }
});

test('naming many objects is one change, and what names one of them follows', () => {
  const posts = [0, 1, 2].map((x) => ({ id: `post-${x}`, kind: 'waypoint', position: [x, 0, 0] }));
  const side = { id: 'side', kind: 'faction', name: 'Reds' };
  const guard = { id: 'guard', kind: 'npc', position: [0, 0, 0], faction: 'Reds' };
  const level = { settings: DEFAULT_SETTINGS, objects: [...posts, side, guard] };
  const renamed = (objects: readonly LevelObject[]) => {
    const transaction = new Transaction(level, KINDS);
    renameAll(transaction, resolver, objects, () => 'Blues');
    return transaction;
  };
  expect(renamed(posts).patches).toHaveLength(1);
  expect(renamed([...posts, side]).level.objects.map(({ name, faction }) => name ?? faction)).toEqual(
    Array(5).fill('Blues'),
  );
});

test('in a run, the ground under a blocker that is drawn as a model stays closed', () => {
  const mesh = { blockerIds: ['statue', 'gate', 'crate', 'wall'] } as unknown as NavMesh;
  const presence = new Map([
    ['statue', 'replaced'],
    ['gate', 'lowered'],
    ['crate', 'gone'],
  ] as const);
  expect([...openInRun(mesh, presence)]).toEqual(['gate', 'crate']);
});
