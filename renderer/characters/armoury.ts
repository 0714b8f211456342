// The weapon that an NPC or a spawner will have in a run, for showing it outside one.
import { memoize } from '#shared/base/memoize.ts';
import type { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { weapon as WEAPON } from '#shared/kinds/weapon.ts';
import type { LevelObject, LevelSettings } from '#shared/level/level.ts';
import { type WeaponLook, weaponLookOf } from '../mannequin/weapon.ts';
import { useDocument } from '../state/document.ts';
import { allOf } from '../state/object-values.ts';

/** Each is compiled alone with the level's weapons, so that an edit of anything else costs nothing. */
const armouryOf = memoize((compiler: LevelCompiler) =>
  memoize((settings: LevelSettings) =>
    memoize((ownWeapons: readonly LevelObject[]) =>
      memoize((object: LevelObject): WeaponLook | undefined => {
        const { npcs, spawners, weapons } = compiler.scenario({ settings, objects: [object, ...ownWeapons] });
        const carried = (npcs.at(0) ?? spawners.at(0)?.character)?.weapon;
        const weapon = weapons.find(({ id }) => id === carried);
        return weapon && weaponLookOf(weapon);
      }),
    ),
  ),
);

export function weaponCarriedBy(object: LevelObject): WeaponLook | undefined {
  const { compiler, level } = useDocument.getState();
  const armoury = armouryOf(compiler)(level.settings)(allOf(WEAPON));
  return armoury(object);
}
