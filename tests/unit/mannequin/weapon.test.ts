import { expect, test } from 'vitest';
import { WEAPON_PIECES } from '../../../renderer/mannequin/skeleton.ts';
import { weaponLookOf } from '../../../renderer/mannequin/weapon.ts';
import { muzzleOf } from '../../../renderer/shots/muzzle.ts';
import { slab, stageOf } from '../sim/stages.ts';

test('each weapon has a shape of its own, and the most elaborate has bones enough', async () => {
  const scopedBow = { id: 'bow', kind: 'weapon', range: 200, projectile: { speed: 40, gravity: 1 } };
  const carried = ['pistol', 'rifle', 'sniper-rifle', 'shotgun', 'crossbow', 'grenade-launcher'];
  const start = { kind: 'player-start', position: [0, 0, 0], weapons: carried };
  const { weapons } = (await stageOf([slab(10, 10), scopedBow, start])).scenario;
  const looks = new Map(weapons.map((weapon) => [weapon.id, weaponLookOf(weapon).pieces]));
  expect(new Set([...looks.values()].map((pieces) => JSON.stringify(pieces))).size).toBe(7);
  expect(looks.get('bow')).toHaveLength(WEAPON_PIECES);
  const reachOf = (id: string) => Math.max(...looks.get(id)!.map(({ origin, z }) => origin[2] + z[2] / 2));
  expect(reachOf('pistol')).toBeLessThan(reachOf('rifle') / 2);
  expect(reachOf('sniper-rifle')).toBeGreaterThan(reachOf('rifle'));
  for (const weapon of weapons)
    expect(muzzleOf('guard', [0, 0, 0], [0, 0, 9], weapon)[2] - reachOf(weapon.id)).toBeCloseTo(0.3, 1);
});
