import { counted } from '#shared/base/text.ts';
import { BUILT_IN_WEAPONS } from '#shared/kinds/built-in-minds.ts';
import { squad as SQUAD } from '#shared/kinds/squad.ts';
import { weapon as WEAPON } from '#shared/kinds/weapon.ts';
import { draftObject } from '../actions/objects.ts';
import { currentResolver, edit } from '../state/document.ts';
import { select, unlockedSelection } from '../state/selection.ts';
import { adoptBuiltIn } from './built-ins.ts';

/** The selected objects that can be in a squad. */
function selectedRecruits(): string[] {
  const recruits = unlockedSelection().filter((object) =>
    Object.hasOwn(currentResolver().kindOf(object).fields, 'squad'),
  );
  return recruits.map(({ id }) => id);
}

/** The selected NPCs are its members. */
export function addSquad(): void {
  const squad = draftObject(SQUAD, {});
  const members = selectedRecruits();
  edit(`Make a squad of ${counted(members.length, 'NPC')}`, (transaction) => {
    transaction.insert([squad]);
    transaction.update(members, { squad: squad.id });
  });
  select([squad.id]);
}

export function setSquad(member: string, squad: string | undefined): void {
  edit(squad === undefined ? 'Take an NPC out of its squad' : 'Add an NPC to a squad', (transaction) =>
    transaction.update([member], { squad }),
  );
}

export function addWeapon(): void {
  const weapon = draftObject(WEAPON, {});
  edit('Add a weapon', (transaction) => transaction.insert([weapon]));
  select([weapon.id]);
}

export function copyBuiltInWeapon(id: string): void {
  const builtIn = BUILT_IN_WEAPONS.get(id);
  if (builtIn) select([adoptBuiltIn(WEAPON, 'weapon', builtIn)]);
}
