import { expect, test } from 'vitest';
import { bearingOf, strikeOf, watchersIn } from '../../../renderer/first-person/hud/signs.ts';

test('facing +Z, the right hand is −X', () => {
  expect(bearingOf([-1, 0, 0], [0, 0, 0], 0)).toBeCloseTo(90);
  expect(bearingOf([1, 0, 1], [0, 0, 0], 90)).toBeCloseTo(45);
});

test('those who notice are those with the player in view or in mind, the surest first', () => {
  // All stand at the origin and face +Z. The player is ahead, and toward +X.
  const npc = (id: string, rest: object) => ({ id, alive: true, sightRange: 20, sightAngle: 90, ...rest });
  const npcs = [
    npc('calm', { alert: 0 }),
    npc('stirring', { alert: 0.1 }),
    npc('behind a wall', { alert: 0.1 }),
    npc('fighting another', { alert: 1, lookAt: [-9, 1, 9] }),
    npc('told', { alert: 1, lookAt: [5, 1, 8], sightRange: 3 }),
    npc('seeing', { alert: 1, lookAt: [5, 1, 8] }),
    npc('dead', { alert: 1, lookAt: [5, 1, 8], alive: false }),
  ];
  const frame: any = {
    npcs,
    poses: { positions: npcs.flatMap(() => [0, 0, 0]), headings: npcs.flatMap(() => [0, 1]) },
    sightLines: new Map([
      [1, [2, 2, 20]],
      [2, [20, 20, 2]],
    ]),
    body: { position: [5, 0, 8], health: 1 },
  };
  expect(watchersIn(frame).map((watcher) => [watcher.npc.id, watcher.isInView])).toEqual([
    ['seeing', true],
    ['told', false],
    ['stirring', true],
  ]);
});

test('only what the player does to others is a strike', () => {
  const events: any[] = [
    { type: 'hit', object: 'guard', source: 'player' },
    { type: 'destroyed', object: 'barrel', source: 'player' },
    { type: 'hit', object: 'player', source: 'player' },
    { type: 'died', object: 'guard', source: 'raider' },
    { type: 'noticed', object: 'guard', target: 'player' },
  ];
  expect(events.map(strikeOf)).toEqual(['hit', 'kill', undefined, undefined, undefined]);
});
