import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { BUILT_IN_WEAPONS } from '#shared/kinds/built-in-minds.ts';
import { squad as SQUAD } from '#shared/kinds/squad.ts';
import { weapon as WEAPON } from '#shared/kinds/weapon.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { Properties } from '../pages/Properties.tsx';
import { ObjectList } from '../panels/ObjectList.tsx';
import { currentLevel, useDocument } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { IconButton } from '../ui/Button.tsx';
import { ButtonRow, Hint, Section } from '../ui/layout.tsx';
import { Select } from '../ui/Select.tsx';
import { useCharacters } from './characters.ts';
import { FactionTable } from './FactionTable.tsx';
import { copyBuiltInWeapon, setSquad } from './squads-and-weapons.ts';

function Members({ squad }: { squad: string }): ReactElement {
  const characters = useCharacters();
  const members = characters.filter((character) => character.squad === squad);
  const others = characters.filter((character) => character.squad !== squad);
  return (
    <Section title="Members">
      {members.map((member) => {
        const isByPrefab = findObject(currentLevel(), member.id)?.squad === undefined;
        return (
          <div key={member.id} className="list-row">
            <button type="button" className="list-button" onClick={() => select([member.id])}>
              <span className="grow">{displayName(member)}</span>
              <span className="muted">{isByPrefab ? 'by its prefab' : member.faction}</span>
            </button>
            <IconButton
              icon={X}
              label={`Take ${displayName(member)} out of the squad`}
              disabled={isByPrefab}
              onClick={() => setSquad(member.id, undefined)}
            />
          </div>
        );
      })}
      <Select
        label="Add a member"
        value={undefined}
        placeholder="Add a member…"
        options={others.map((other) => ({ value: other.id, label: displayName(other) }))}
        onChange={(id) => setSquad(id, squad)}
      />
    </Section>
  );
}

export function FactionsPage(): ReactElement {
  const squads = useDocument((document) => objectsOfKind(document.committed.objects, SQUAD.name));
  const weapons = useDocument((document) => objectsOfKind(document.committed.objects, WEAPON.name));
  const selection = useSession((session) => session.selection);
  const characters = useCharacters();
  const squad = selection.size === 1 ? squads.find(({ id }) => selection.has(id)) : undefined;
  const builtIn = [...BUILT_IN_WEAPONS.values()].filter(
    ({ id }) => !weapons.some((weapon) => weapon.id === id),
  );
  const usersOf = ({ id }: LevelObject): ReactElement => (
    <span className="muted detail">
      {counted(
        characters.filter((character) => character.squad === id || character.weapon === id).length,
        'NPC',
      )}
    </span>
  );
  const rows = [...squads, ...weapons];
  const isEditingRow = rows.some(({ id }) => selection.has(id));
  return (
    <>
      {!isEditingRow && <FactionTable />}
      <Section
        title="Squads and weapons"
        actions={
          isEditingRow && (
            <IconButton icon={X} label="Back to the factions" shortcut="Esc" onClick={() => select([])} />
          )
        }
      >
        <ButtonRow>
          <CommandButton id="ai.add.squad" label="Add squad" />
          <CommandButton id="ai.add.weapon" />
        </ButtonRow>
        <Select
          label="Copy a built-in weapon"
          value={undefined}
          placeholder="Edit a copy of a built-in weapon…"
          disabled={builtIn.length === 0}
          options={builtIn.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={copyBuiltInWeapon}
        />
        {rows.length > 0 ? (
          <ObjectList label="Squads and weapons" rows={rows} boxed trailing={usersOf} />
        ) : (
          <Hint>
            A new squad is made of the NPCs that are selected. The copy of a built-in weapon takes its place
            in this level.
          </Hint>
        )}
      </Section>
      <Properties page="factions" />
      {squad && <Members squad={squad.id} />}
    </>
  );
}
