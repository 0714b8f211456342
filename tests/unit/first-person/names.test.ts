import { expect, test } from 'vitest';
import { EMPTY_LEVEL } from '#shared/level/level.ts';
import { stepsOf } from '../../../renderer/destruction/chain/steps.ts';
import { withPlainNames } from '../../../renderer/play/plain-names.ts';
import { nameOf } from '../../../renderer/play/wording.ts';
import { openDocument } from '../../../renderer/state/document.ts';

const objects = [
  { id: 'gate-1', kind: 'gate' },
  { id: 'gate-12', kind: 'gate' },
  { id: 'east-door-2', kind: 'gate' },
  { id: 'health-2', kind: 'pickup', item: 'key' },
  { id: 'key-1', kind: 'pickup', prefab: 'key', name: 'Brass key' },
  { id: 'fuel-tank-3', kind: 'destructible', prefab: 'fuel-tank' },
  { id: 'spawner-1', kind: 'spawner' },
  { id: 'den', kind: 'spawner', name: 'Wolf' },
].map((object) => ({ ...object, position: [0, 0, 0] }));
openDocument({ ...EMPTY_LEVEL, objects }, { name: 'yard' });

test.each([
  ['Open gate-1', 'Open Gate'],
  ['gate-12 needs health-2', 'Gate 12 needs Key 2'],
  ['the blast of fuel-tank-3', 'the blast of Fuel tank 3'],
  ['was killed by spawner-1#4', 'was killed by NPC 4'],
  ['Open east-door-2', 'Open east-door-2'],
  ['Picked up AK-47 at gate-9', 'Picked up AK-47 at gate-9'],
])('the player reads "%s" as "%s"', (words, plain) => expect(withPlainNames(words)).toBe(plain));

test('the designer reads the name of what has spawned or been dropped, and else its id', () => {
  expect(['den#3', 'spawner-1#4', 'gate-1'].map(nameOf)).toEqual(['Wolf 3', 'spawner-1#4', 'gate-1']);
  const [step] = stepsOf([{ time: 0, type: 'dropped', object: 'fuel-tank-3', target: 'key-1' }]);
  expect(step.outcome).toBe('drops Brass key');
});
