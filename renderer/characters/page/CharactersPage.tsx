import { PersonStanding, Undo2 } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ComponentType, type ReactElement, useEffect, useMemo } from 'react';
import { fileNameOf } from '#shared/base/paths.ts';
import { sameValue, withChanges } from '#shared/base/values.ts';
import { BUILT_IN_WEAPONS } from '#shared/kinds/built-in-minds.ts';
import { kindOf } from '#shared/level/kind.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { type WeaponLook, weaponLookOf } from '../../mannequin/weapon.ts';
import { rigModels } from '../../models/libraries.ts';
import { currentResolver, useDocument } from '../../state/document.ts';
import { chooseTool } from '../../state/session.ts';
import { toolIdOf } from '../../tools/kind-tool.ts';
import { Button } from '../../ui/Button.tsx';
import { ButtonRow, Hint, Section, Warning } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { weaponCarriedBy } from '../armoury.ts';
import { Character } from '../rig/character.ts';
import { allWearers } from '../wardrobe.ts';
import { ActionsPart } from './ActionsPart.tsx';
import { BodyPart, MeshesPart } from './BodyPart.tsx';
import { changePrefabRig, changeRig } from './change-rig.ts';
import { ClipsPart } from './ClipsPart.tsx';
import type { PartProps } from './parts.tsx';
import { Preview } from './Preview.tsx';
import { isAimed } from './rehearsal.ts';
import { useRigFiles } from './rig-files.ts';
import { listSubjects, PARTS, type Subject, useWorkshop } from './workshop.ts';

type PartName = (typeof PARTS)[number];
const EDITORS: Record<PartName, ComponentType<PartProps>> = {
  Actions: ActionsPart,
  Clips: ClipsPart,
  Body: BodyPart,
  Meshes: MeshesPart,
};

/** One that has none borrows a rifle where the grip is what is looked at. */
function weaponToShow({ object, prefab }: Subject, isNeeded: boolean): WeaponLook | undefined {
  const specimen = object ?? (prefab && { id: 'specimen', kind: prefab.kind, prefab: prefab.id });
  const borrowed = isNeeded ? BUILT_IN_WEAPONS.get('rifle') : undefined;
  return (specimen && weaponCarriedBy(specimen)) ?? (borrowed && weaponLookOf(borrowed));
}

function Workbench({ subject }: { subject: Subject }): ReactElement {
  const { model = '', prefab } = subject;
  const { part, showing, scrub } = useWorkshop();
  const unwritten = useRigFiles(({ writing }) => prefab && writing.get(prefab.id));
  const original = useRigFiles(({ originals }) => prefab && originals.get(prefab.id));
  const { model: rig, error } = rigModels.store(({ files }) => files.get(model)) ?? {};
  const settings = scrub?.rig ?? unwritten ?? subject.rig;
  const character = useMemo(() => rig && new Character(rig, settings), [rig, settings]);
  useEffect(() => useWorkshop.setState({ file: model }), [model]);
  if (!character) {
    return (
      <div className="section">
        {error ? (
          <Warning>{error} The mannequin stands in.</Warning>
        ) : (
          <Hint>Reading {fileNameOf(model)}…</Hint>
        )}
      </div>
    );
  }
  const Editor = EDITORS[part];
  const weapon = weaponToShow(subject, part === 'Body' || isAimed(showing.action));
  return (
    <Tabs.Root
      className="character-bench"
      value={part}
      onValueChange={(name) => useWorkshop.setState({ part: name as PartName })}
    >
      <Preview character={character} weapon={weapon} showing={showing} />
      <Tabs.List className="character-tabs" aria-label="Parts of the character">
        {PARTS.map((name) => (
          <Tabs.Trigger key={name} value={name}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content key={part} value={part} className="section">
        <Editor
          character={character}
          change={(changes) =>
            changeRig(subject, new Character(character.body.rig, withChanges(character.settings, changes)))
          }
        />
      </Tabs.Content>
      {prefab && original && !sameValue(original, unwritten ?? subject.rig) && (
        <div className="character-saving">
          <span className="muted character-name">{unwritten ? 'Saving…' : 'Saved in the prefab'}</span>
          <Button icon={Undo2} onClick={() => changePrefabRig(prefab, original)}>
            Revert
          </Button>
        </div>
      )}
    </Tabs.Root>
  );
}

export function CharactersPage(): ReactElement {
  useDocument((document) => document.compiler);
  useDocument(allWearers);
  const { chosen, arriving } = useWorkshop();
  const subjects = listSubjects();
  const subject = subjects.find(({ key }) => key === chosen) ?? subjects.at(0);
  const prefab = subject?.prefab;
  const options = subjects.map(({ key, name }) => ({ value: key, label: name }));
  return (
    <div className="characters-page">
      <Section title="Character" actions={subject && <CommandButton id="character.new" label="New…" />}>
        {subject ? (
          <div className="character-line">
            <Select
              label="Character to edit"
              value={subject.key}
              options={options}
              onChange={(key) => useWorkshop.setState({ chosen: key })}
            />
            {prefab && (
              <Button
                icon={PersonStanding}
                onClick={() => chooseTool(toolIdOf(kindOf(currentResolver().kinds, prefab)), prefab.id)}
              >
                Place
              </Button>
            )}
          </div>
        ) : (
          <>
            <Hint>
              Bring in a rigged .glb or .gltf with its clips. It becomes an NPC prefab, with its clips matched
              to actions by their names.
            </Hint>
            <ButtonRow>
              <CommandButton id="character.new" label="New character from a model…" />
            </ButtonRow>
          </>
        )}
        {arriving && <Hint>Reading {fileNameOf(arriving)}…</Hint>}
      </Section>
      {subject && <Workbench key={subject.key} subject={subject} />}
    </div>
  );
}
