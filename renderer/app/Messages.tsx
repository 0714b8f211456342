// What the app has to tell the user: banners for states that last, notices for things that happened.
import { CircleAlert, Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { fileNameOf } from '#shared/base/paths.ts';
import { writeLevel } from '#shared/compile/read-level.ts';
import { LEVEL_EXTENSION } from '#shared/level/level.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { reloadFromDisk } from '../files/open-level.ts';
import { useApp } from '../state/app.ts';
import { useDocument } from '../state/document.ts';
import { attempt, dismissNotice, useNotices } from '../state/notices.ts';
import { Button, IconButton } from '../ui/Button.tsx';

/** With no host to write it, the browser's own download is the way out. */
function downloadCopy(): void {
  const { committed, name, path } = useDocument.getState();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writeLevel(committed, path)]));
  link.download = name + LEVEL_EXTENSION;
  link.click();
}

export function Banners(): ReactElement {
  const connected = useApp((app) => app.connected);
  const unsaved = useDocument((document) => document.unsaved);
  const onDisk = useDocument((document) => document.onDisk);
  const fileName = useDocument((document) => fileNameOf(document.path ?? ''));
  return (
    <>
      {!connected && (
        <div className="banner" role="alert">
          <span className="grow">
            The host has stopped, so nothing can be saved from this page. Start Navwright again: it offers the
            work autosaved until now.
          </span>
          {unsaved && <Button onClick={downloadCopy}>Download a copy</Button>}
        </div>
      )}
      {onDisk === 'gone' && (
        <div className="banner" role="alert">
          <span className="grow">{fileName} is no longer on disk. It may have been moved or deleted.</span>
          <CommandButton id="file.save" label="Save it again" />
          <CommandButton id="file.save-as" label="Save as…" />
        </div>
      )}
      {onDisk === 'changed' && (
        <div className="banner" role="alert">
          <span className="grow">{fileName} was changed on disk by something else.</span>
          <Button onClick={() => attempt(reloadFromDisk)}>Load that version</Button>
          <CommandButton id="file.save-as" label="Save mine as…" />
          <IconButton
            icon={X}
            label="Keep editing mine"
            onClick={() => useDocument.setState({ onDisk: undefined })}
          />
        </div>
      )}
    </>
  );
}

export function Notices(): ReactElement {
  const notices = useNotices((state) => state.notices);
  const activity = useApp((app) => app.activity);
  return (
    <div className="notices" role="status" aria-live="polite">
      {activity && (
        <div className="notice busy">
          <span>{activity.label}…</span>
          <progress aria-label={activity.label} />
          <Button onClick={activity.cancel}>Cancel</Button>
        </div>
      )}
      {notices.map(({ id, tone, message }) => (
        <div key={id} className={`notice ${tone}`}>
          {tone === 'error' ? <CircleAlert aria-hidden /> : <Info aria-hidden />}
          <span>{message}</span>
          {tone === 'error' && <IconButton icon={X} label="Dismiss" onClick={() => dismissNotice(id)} />}
        </div>
      ))}
    </div>
  );
}
