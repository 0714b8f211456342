// Asking the user for a file: natively in Electron, in the page in a browser.
import { folderOf } from '#shared/base/paths.ts';
import { IMPORTERS } from '#shared/formats/importers.ts';
import { LEVEL_EXTENSION } from '#shared/level/level.ts';
import type { AccessMode, PickerOptions } from '#shared/protocol/requests.ts';
import { askChoice } from '../dialogs/ask.tsx';
import { FilePicker } from '../dialogs/FilePicker.tsx';
import { showDialog } from '../state/dialogs.ts';
import { useDocument } from '../state/document.ts';
import { askHost, host } from '../state/host.ts';

export function filterOf(name: string, extensions: readonly string[]): PickerOptions['filters'][number] {
  return { name, extensions: extensions.map((extension) => extension.replace(/^\./, '')) };
}

export const GEOMETRY_EXTENSIONS = [...new Set(IMPORTERS.flatMap((importer) => importer.extensions))];
export const LEVEL_FILTER = filterOf('Navwright levels', [LEVEL_EXTENSION]);
export const GEOMETRY_FILTER = filterOf('Geometry', GEOMETRY_EXTENSIONS);
export const ANY_FILTER = filterOf('All files', ['*']);

/** Where the open level is, or came from. */
export function levelFolder(): string | undefined {
  const { path, folder } = useDocument.getState();
  return path ? folderOf(path) : folder;
}

export async function pickFile(mode: AccessMode, options: PickerOptions): Promise<string | undefined> {
  if (host.shell === 'browser') {
    return showDialog<string>((close) => <FilePicker {...options} mode={mode} close={close} />);
  }
  const { path } = await askHost(mode === 'read' ? 'dialog.open' : 'dialog.save', options);
  return path;
}

/** For a file that the level names, but that lies outside what the user has opened. */
export async function askForAccess(path: string, mode: AccessMode): Promise<boolean> {
  if (host.shell === 'desktop') return (await askHost('dialog.allow', { path, mode })).allowed;
  const choice = await askChoice({
    title: `${mode === 'read' ? 'Read' : 'Write'} a file outside this level’s folder?`,
    message: `This level ${mode === 'read' ? 'uses' : 'exports to'} ${path}.`,
    choices: ['Allow'],
    risky: true,
    dismissLabel: 'Don’t allow',
  });
  if (choice) await askHost('browse.choose', { path, mode });
  return choice !== undefined;
}
