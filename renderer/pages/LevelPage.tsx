import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { SEED_FIELD } from '#shared/level/setting-fields.ts';
import { removeBookmark } from '../actions/bookmarks.ts';
import { goToBookmark } from '../actions/framing.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { useDocument } from '../state/document.ts';
import { useGeometry } from '../state/geometry.ts';
import { IconButton } from '../ui/Button.tsx';
import { ButtonRow, Hint, Section } from '../ui/layout.tsx';
import type { Binding } from './fields/binding.ts';
import { FieldRow } from './fields/FieldEditor.tsx';
import { bindSetting } from './fields/level-bindings.ts';
import { GeometryCard } from './GeometryCard.tsx';
import { AddButtons, kindsOnPage } from './KindPage.tsx';
import { Properties } from './Properties.tsx';

function Bookmarks(): ReactElement {
  const bookmarks = useDocument((document) => document.level.settings.bookmarks);
  return (
    <Section title="Camera bookmarks">
      {bookmarks.map((bookmark, index) => (
        <div key={index} className="list-row">
          <button type="button" className="list-button" onClick={() => goToBookmark(bookmark)}>
            <span className="muted">{index + 1}</span>
            <span className="grow">{bookmark.name}</span>
          </button>
          <IconButton
            icon={X}
            label={`Remove bookmark ${bookmark.name}`}
            onClick={() => removeBookmark(index)}
          />
        </div>
      ))}
      <ButtonRow>
        <CommandButton id="view.add-bookmark" />
      </ButtonRow>
    </Section>
  );
}

export function LevelPage(): ReactElement {
  const settings = useDocument((document) => document.level.settings);
  const files = useGeometry((geometry) => geometry.files);
  return (
    <>
      <Properties page="level" />
      <Section title="Geometry">
        {settings.geometry.length === 0 && (
          <Hint>Import a model, or drop one on the window. It reloads whenever you export it again.</Hint>
        )}
        {files.slice(0, settings.geometry.length).map((file, index) => (
          <GeometryCard key={index} file={file} index={index} />
        ))}
        <ButtonRow>
          <CommandButton id="file.import" />
        </ButtonRow>
      </Section>
      <Section title="Blockout">
        <ButtonRow>
          {kindsOnPage('level').map((kind) => (
            <AddButtons key={kind.name} kind={kind} />
          ))}
        </ButtonRow>
      </Section>
      <Bookmarks />
      <Section title="Variation">
        <FieldRow field={SEED_FIELD} binding={bindSetting('seed', 'Set seed') as Binding<unknown>} />
      </Section>
    </>
  );
}
