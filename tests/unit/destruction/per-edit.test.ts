import { beforeEach, expect, it, vi } from 'vitest';
import { anchorOf } from '../../../renderer/destruction/anchors.ts';
import { allWithModels } from '../../../renderer/destruction/models/users.ts';
import { shownArcs } from '../../../renderer/destruction/wiring/arcs.ts';
import { currentResolver, edit, openDocument, setUserPrefabs } from '../../../renderer/state/document.ts';
import { watchObjects } from '../../../renderer/state/object-values.ts';
import { useSession } from '../../../renderer/state/session.ts';
import { EMPTY_LEVEL } from '../../../shared/level/level.ts';

// The real store of preferences needs a window.
vi.mock('../../../renderer/state/preferences.ts', () => ({
  usePreferences: { getState: () => ({ showEdits: true }) },
}));

const thing = (id, kind, x, rest = {}) => ({ id, kind, position: [x, 0, 0], ...rest });
const wire = (id, target, action) => ({ id, kind: 'wire', source: 'lever', on: 'use', target, do: action });
const move = (id, x) => edit('Move', (level) => level.update([id], { position: [x, 0, 0] }));

beforeEach(() => {
  const objects = [
    thing('lever', 'switch', 1),
    thing('door', 'gate', 5),
    thing('guard', 'npc', 9, { squad: 'alpha' }),
    { id: 'alpha', kind: 'squad' },
    wire('opener', 'door', 'open'),
    wire('alarm', 'alpha', 'alert'),
    thing('keg', 'destructible', 20, { model: '/game/keg.glb' }),
    ...Array.from({ length: 500 }, (_, at) => thing(`box-${at}`, 'destructible', 30 + at)),
  ];
  openDocument({ ...EMPTY_LEVEL, objects }, { name: 'yard' });
  useSession.setState({ page: 'wiring' });
});

it('lays out again only the wires whose ends have moved', () => {
  const before = shownArcs();
  move('box-3', -4);
  expect(shownArcs()).toBe(before);
  move('guard', 12);
  expect(shownArcs()[0]).toBe(before[0]);
  expect(shownArcs()[1].points.at(-1)?.[0]).toBeCloseTo(12);
});

it("starts a chain's arrow from a wire at the wire's source", () => {
  expect(anchorOf('opener')?.[0]).toBe(1);
});

it('looks for models only in what an edit or a prefab has changed', () => {
  const listener = vi.fn();
  watchObjects(() => [allWithModels()], listener);
  move('keg', 21);
  const resolve = vi.spyOn(currentResolver(), 'resolve');
  move('box-3', -4);
  expect(resolve.mock.calls.length).toBeLessThan(5);
  expect(listener).toHaveBeenCalledTimes(1);
  setUserPrefabs([{ id: 'crate', kind: 'destructible', name: 'Crate', values: { model: '/game/a.glb' } }]);
  expect(listener).toHaveBeenCalledTimes(2);
  expect(allWithModels()).toHaveLength(501);
});
