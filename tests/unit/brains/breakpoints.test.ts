import { expect, test } from 'vitest';
import { EMPTY_LEVEL } from '#shared/level/level.ts';
import { LiveRun } from '#shared/sim/recording/live-run.ts';
import { startFollowingRenamings } from '../../../renderer/brains/breakpoints.ts';
import { usePlay } from '../../../renderer/play/store.ts';
import { edit, openDocument, undo } from '../../../renderer/state/document.ts';
import { slab, stageOf } from '../sim/stages.ts';

startFollowingRenamings();

const machine = (name?: string) => ({ states: [{ id: 'idle', name }] });
const tree = (name?: string) => ({ nodes: [{ id: 'leaf', type: 'wander', name }] });
const change = (graph: object) => edit('Rename', (level) => level.update(['own'], { graph }));
const breakpoints = () => usePlay.getState().breakpoints;

function open(graph: object, state: string, ...others: any[]) {
  openDocument(
    { ...EMPTY_LEVEL, objects: [{ id: 'own', kind: 'brain', graph }, ...others] },
    { name: 'yard' },
  );
  usePlay.setState({ breakpoints: [{ state, npc: 'ann' }, { state: 'dead' }] });
}

test.each([
  ['idle', machine],
  ['wander', tree],
])('a breakpoint on %s follows a new name, and its undoing', (state, graphWith) => {
  open(graphWith(), state);
  change(graphWith('rest'));
  expect(breakpoints()).toEqual([{ state: 'rest', npc: 'ann' }, { state: 'dead' }]);
  undo();
  expect(breakpoints()).toEqual([{ state, npc: 'ann' }, { state: 'dead' }]);
});

test('it also stays with a state of the old name in another brain, and is never listed twice', () => {
  open(machine(), 'idle', { id: 'bob', kind: 'npc', brain: 'guard', position: [0, 0, 0] });
  change(machine('rest'));
  expect(breakpoints().map(({ state }) => state)).toEqual(['idle', 'rest', 'dead']);
  undo();
  expect(breakpoints().map(({ state }) => state)).toEqual(['idle', 'dead']);
});

test('to be in a state as it is renamed is not to enter it', async () => {
  const ann = { id: 'ann', kind: 'npc', brain: 'own', position: [0, 0, 0] };
  const stageWith = (name: string) =>
    stageOf([slab(10, 10), ann, { id: 'own', kind: 'brain', graph: machine(name) }]);
  const run = new LiveRun(await stageWith('wait'), 1);
  const breakingOn = (state: string) =>
    run.report({ until: 40, breakpoints: [{ state }], allCones: false, withHash: false });
  expect(breakingOn('wait').brokeAt?.object).toBe('ann');
  run.give({ do: 'tune', changes: { brains: (await stageWith('rest')).scenario.brains } });
  const { brokeAt, frame } = breakingOn('rest');
  expect([brokeAt, frame.tick, frame.npcs[0].state]).toEqual([undefined, 40, 'rest']);
});
