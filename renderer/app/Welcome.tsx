import { File, LifeBuoy, Map as MapIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { fileNameOf, folderOf } from '#shared/base/paths.ts';
import { counted } from '#shared/base/text.ts';
import { IMPORTERS } from '#shared/formats/importers.ts';
import icon from '../../resources/icons/icon.svg';
import { CommandButton } from '../commands/CommandButton.tsx';
import { openPath } from '../files/open-level.ts';
import { useApp } from '../state/app.ts';
import { attempt } from '../state/notices.ts';
import { ButtonRow, Hint, Section } from '../ui/layout.tsx';

export function Welcome(): ReactElement {
  const { samples, recent, recoveries, version } = useApp();
  return (
    <main className="welcome">
      <div className="welcome-column">
        <div className="welcome-title">
          <img src={icon} alt="" width={72} height={72} />
          <div>
            <h2>Navwright</h2>
            <Hint>
              Bake a level’s navigation, lay out its patrols, and watch the search. Version {version}.
            </Hint>
          </div>
        </div>
        <ButtonRow>
          <CommandButton id="file.open" label="Open a level or a model…" primary />
          <CommandButton id="file.new" />
          <CommandButton id="help.shortcuts" />
          {recoveries.length > 0 && (
            <CommandButton
              id="file.recover"
              icon={LifeBuoy}
              label={`Recover ${counted(recoveries.length, 'unsaved level')}…`}
            />
          )}
        </ButtonRow>
        <Hint>Or drop a file on this window: {IMPORTERS.map(({ label }) => label).join(', ')}.</Hint>
        <Section title="Samples">
          <div className="samples">
            {samples.map(({ name, description, path }) => (
              <button
                key={path}
                type="button"
                className="sample"
                onClick={() => attempt(() => openPath(path))}
              >
                <MapIcon aria-hidden />
                <strong>{name}</strong>
                <span className="muted">{description}</span>
              </button>
            ))}
          </div>
        </Section>
        <Section title="Recent">
          {recent.length === 0 && <Hint>Levels that you open or save will be listed here.</Hint>}
          {recent.map((path) => (
            <button
              key={path}
              type="button"
              className="list-button"
              onClick={() => attempt(() => openPath(path))}
            >
              <File aria-hidden />
              <span>{fileNameOf(path)}</span>
              <span className="grow muted">{folderOf(path)}</span>
            </button>
          ))}
        </Section>
      </div>
    </main>
  );
}
