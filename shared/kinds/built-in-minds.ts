// Each file is a level object, so a copy of one in a level is an editable brain or weapon.
import civilian from '../../resources/brains/civilian.json' with { type: 'json' };
import guard from '../../resources/brains/guard.json' with { type: 'json' };
import patroller from '../../resources/brains/patroller.json' with { type: 'json' };
import wanderer from '../../resources/brains/wanderer.json' with { type: 'json' };
import crossbow from '../../resources/weapons/crossbow.json' with { type: 'json' };
import grenadeLauncher from '../../resources/weapons/grenade-launcher.json' with { type: 'json' };
import machineGun from '../../resources/weapons/machine-gun.json' with { type: 'json' };
import pistol from '../../resources/weapons/pistol.json' with { type: 'json' };
import rifle from '../../resources/weapons/rifle.json' with { type: 'json' };
import shotgun from '../../resources/weapons/shotgun.json' with { type: 'json' };
import sniperRifle from '../../resources/weapons/sniper-rifle.json' with { type: 'json' };
import type { MarkupContext } from '../level/kind.ts';
import type { BrainSpec } from '../sim/npcs/brains/graph.ts';
import type { WeaponSpec } from '../sim/npcs/specs.ts';

function specsOf<Spec>(objects: readonly { id: string; kind: string }[]): ReadonlyMap<string, Spec> {
  return new Map(objects.map(({ kind: _kind, ...spec }) => [spec.id, spec as Spec]));
}

export const BUILT_IN_BRAINS = specsOf<BrainSpec>([guard, civilian, wanderer, patroller]);
export const BUILT_IN_WEAPONS = specsOf<WeaponSpec>([
  rifle,
  pistol,
  machineGun,
  sniperRifle,
  shotgun,
  crossbow,
  grenadeLauncher,
]);

/** Those that a scenario must carry for these ids. One of the level's own, of the same id, wins. */
export function builtInWeaponsAmong(ids: readonly string[], { exists }: MarkupContext): WeaponSpec[] {
  return ids.flatMap((id) => (exists(id, 'weapon') ? [] : (BUILT_IN_WEAPONS.get(id) ?? [])));
}
