import { create } from 'zustand';
import { fileNameOf, resolvePath } from '#shared/base/paths.ts';
import { counted, encodeText } from '#shared/base/text.ts';
import { writeInputsFile } from '#shared/compile/inputs-file.ts';
import { LEVEL_EXTENSION } from '#shared/level/level.ts';
import { countBefore } from '#shared/sim/recording/journal.ts';
import { filterOf, levelFolder, pickFile } from '../files/pick.tsx';
import { useDocument } from '../state/document.ts';
import { askHost } from '../state/host.ts';
import { notify } from '../state/notices.ts';
import { pause } from './run.ts';
import { logStore, momentStore, usePlay } from './store.ts';

export interface SavedInputs {
  /** What replays them. */
  readonly command: string;
  readonly hash?: string;
}

export const useSavedInputs = create<{ saved?: SavedInputs }>(() => ({}));

function quoted(word: string): string {
  return /^[\w./:\\-]+$/.test(word) ? word : `"${word}"`;
}

/** Writes the inputs up to the shown time, in the form that `navwright simulate --inputs` reads. */
export async function saveInputs(): Promise<void> {
  pause();
  const { name, path: levelPath } = useDocument.getState();
  const path = await pickFile('write', {
    title: 'Save the run’s inputs',
    defaultPath: resolvePath(levelFolder() ?? '', `${name}.inputs.json`),
    filters: [filterOf('Inputs', ['.json'])],
  });
  if (!path) return;
  const { time, hash } = momentStore.getState();
  const { inputs } = logStore.getState();
  const past = inputs.slice(0, countBefore(inputs, time));
  await askHost('file.write', { path, bytes: encodeText(writeInputsFile(past)) });
  const level = quoted(levelPath ?? name + LEVEL_EXTENSION);
  const { seed } = usePlay.getState();
  const command = `navwright simulate ${level} --seconds ${time} --seed ${seed} --inputs ${quoted(path)}`;
  useSavedInputs.setState({ saved: { command, hash } });
  notify(`Saved ${counted(past.length, 'input')} to ${fileNameOf(path)}`);
}
