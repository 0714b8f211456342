import { Brain } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { brain as BRAIN } from '#shared/kinds/brain.ts';
import { BUILT_IN_BRAINS } from '#shared/kinds/built-in-minds.ts';
import { displayName } from '#shared/level/level.ts';
import { useCharacters } from '../../ai/characters.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { useDocument } from '../../state/document.ts';
import { objectsOfKind } from '../../state/objects-of-kind.ts';
import { ButtonRow, Section } from '../../ui/layout.tsx';
import { editBrain } from '../navigation.ts';
import { useBrainEditor } from '../state.ts';

export function BrainList(): ReactElement {
  const own = useDocument((document) => objectsOfKind(document.committed.objects, BRAIN.name));
  const open = useBrainEditor((editor) => editor.brain);
  const characters = useCharacters();
  const builtIn = [...BUILT_IN_BRAINS.values()].filter(({ id }) => !own.some((object) => object.id === id));
  return (
    <Section title="Brains">
      <ButtonRow>
        <CommandButton id="brain.new.machine" label="New machine" />
        <CommandButton id="brain.new.tree" label="New tree" />
      </ButtonRow>
      <ul aria-label="All brains">
        {[...own, ...builtIn].map((brain, index) => {
          const users = characters.filter((character) => character.brain === brain.id).length;
          const notes = [users > 0 && counted(users, 'NPC'), index >= own.length && 'built in'];
          return (
            <li key={brain.id}>
              <button
                type="button"
                className="list-button"
                aria-current={brain.id === open}
                onClick={() => editBrain(brain.id)}
              >
                <Brain aria-hidden />
                <span className="grow">{displayName(brain)}</span>
                <span className="muted">{notes.filter(Boolean).join(', ')}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
