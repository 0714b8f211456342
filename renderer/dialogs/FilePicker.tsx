import { ArrowUp, File, Folder } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { messageOf } from '#shared/base/input-error.ts';
import { extensionOf, fileNameOf, folderOf, resolvePath } from '#shared/base/paths.ts';
import type { FolderListing } from '#shared/protocol/replies.ts';
import type { AccessMode, PickerOptions } from '#shared/protocol/requests.ts';
import type { DialogProps } from '../state/dialogs.ts';
import { askHost } from '../state/host.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Hint, Warning } from '../ui/layout.tsx';
import { Modal } from '../ui/Modal.tsx';
import { formatBytes } from '../ui/number-text.ts';
import { Select } from '../ui/Select.tsx';
import { askChoice } from './ask.tsx';

interface FilePickerProps extends PickerOptions, DialogProps<string> {
  readonly mode: AccessMode;
}

const ANY_FILE = '*';

/** The browser shell's file dialog. It lists the host's disk, not the browser's. */
export function FilePicker({ title, defaultPath = '', filters, mode, close }: FilePickerProps): ReactElement {
  const saving = mode === 'write';
  const [wanted, setWanted] = useState(saving ? folderOf(defaultPath) : defaultPath);
  const [listing, setListing] = useState<FolderListing>();
  const [name, setName] = useState(saving ? fileNameOf(defaultPath) : '');
  const [filter, setFilter] = useState(0);
  const [failure, setFailure] = useState<string>();
  const { extensions } = filters[filter];

  useEffect(() => {
    let isCurrent = true;
    const show = async (): Promise<void> => {
      const folder = await askHost('browse.list', { path: wanted || undefined }).catch((error: unknown) => {
        setFailure(messageOf(error));
        return askHost('browse.list', {});
      });
      if (isCurrent) setListing(folder);
    };
    show().catch((error: unknown) => setFailure(messageOf(error)));
    return () => {
      isCurrent = false;
    };
  }, [wanted]);

  const enter = (folder: string): void => {
    setFailure(undefined);
    setWanted(folder);
  };

  const choose = async (typed: string): Promise<void> => {
    const path = resolvePath(listing?.path ?? '', typed.trim());
    const asFolder = await askHost('browse.list', { path }).catch(() => undefined);
    if (asFolder?.path === path) {
      enter(path);
      setName(saving ? fileNameOf(defaultPath) : '');
      return;
    }
    const needsExtension =
      saving && extensions[0] !== ANY_FILE && !extensions.includes(extensionOf(path).slice(1));
    const chosen = await askHost('browse.choose', {
      path: needsExtension ? `${path}.${extensions[0]}` : path,
      mode,
    });
    if (!saving && !chosen.exists) throw new Error(`${chosen.path}: there is no such file.`);
    if (!saving || !chosen.exists || (await confirmReplacing(chosen.path))) close(chosen.path);
  };
  const submit = (typed: string): void => {
    choose(typed).catch((error: unknown) => setFailure(messageOf(error)));
  };

  const entries = (listing?.entries ?? []).filter(
    (entry) =>
      entry.isFolder ||
      extensions.includes(ANY_FILE) ||
      extensions.includes(extensionOf(entry.name).slice(1)),
  );
  return (
    <Modal
      title={title}
      size="large"
      onDismiss={close}
      onSubmit={() => submit(name)}
      buttons={
        <>
          <Button primary type="submit" disabled={!listing || name.trim() === ''}>
            {saving ? 'Save' : 'Open'}
          </Button>
          <Button onClick={() => close()}>Cancel</Button>
        </>
      }
    >
      <div className="picker">
        <div className="picker-name">
          <label className="labelled">
            File name
            <input
              type="text"
              value={name}
              spellCheck={false}
              onChange={(event) => setName(event.target.value)}
            />
          </label>
          <Select
            label="File type"
            value={String(filter)}
            options={filters.map((each, index) => ({ value: String(index), label: each.name }))}
            onChange={(index) => setFilter(Number(index))}
          />
        </div>
        <div className="picker-path">
          <IconButton
            icon={ArrowUp}
            label="Up one folder"
            disabled={!listing?.parent}
            onClick={() => enter(listing?.parent ?? '')}
          />
          <span data-testid="picker-folder">{listing?.path}</span>
        </div>
        <div className="picker-places">
          {listing?.places.map((place) => (
            <button type="button" className="list-button" key={place.name} onClick={() => enter(place.path)}>
              {place.name}
            </button>
          ))}
        </div>
        <div className="picker-entries">
          {entries.map((entry) => (
            <button
              type="button"
              className="list-button"
              key={entry.name}
              aria-current={entry.name === name}
              onClick={() =>
                entry.isFolder ? enter(resolvePath(listing?.path ?? '', entry.name)) : setName(entry.name)
              }
              onDoubleClick={() => !entry.isFolder && submit(entry.name)}
            >
              {entry.isFolder ? <Folder aria-hidden /> : <File aria-hidden />}
              <span className="grow">{entry.name}</span>
              {!entry.isFolder && <span className="muted">{formatBytes(entry.size)}</span>}
            </button>
          ))}
          {listing && entries.length === 0 && <Hint>No files of this type here.</Hint>}
        </div>
      </div>
      {failure && <Warning>{failure}</Warning>}
    </Modal>
  );
}

async function confirmReplacing(path: string): Promise<boolean> {
  const title = `Replace ${fileNameOf(path)}?`;
  return (
    (await askChoice({ title, message: `${path} exists already.`, choices: ['Replace'], risky: true })) !==
    undefined
  );
}
