import { FolderOpen, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { fileNameOf } from '#shared/base/paths.ts';
import { ANY_FILTER, GEOMETRY_FILTER, levelFolder, pickFile } from '../../files/pick.tsx';
import { commonValue, isMixed } from '../../pages/fields/binding.ts';
import type { EditorProps } from '../../pages/fields/simple-editors.tsx';
import { attempt } from '../../state/notices.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Warning } from '../../ui/layout.tsx';
import { useModels } from './store.ts';

/** The editor of a `file` field. It is emptied to "", which also switches off a prefab's file. */
export function ModelFileEditor({ label, binding }: EditorProps<string | undefined>): ReactElement {
  const path = commonValue(binding);
  const error = useModels(({ files }) => files.get(path ?? '')?.error);
  const choose = async (): Promise<void> => {
    const options = { title: `Choose the ${label.toLowerCase()}`, filters: [GEOMETRY_FILTER, ANY_FILTER] };
    const chosen = await pickFile('read', { ...options, defaultPath: path || levelFolder() });
    if (chosen) binding.apply(() => chosen);
  };
  const shown = isMixed(binding) ? 'Mixed' : fileNameOf(path ?? '') || 'Choose…';
  return (
    <div className="model-file">
      <Button
        icon={FolderOpen}
        aria-label={`${label}: ${shown}`}
        title={path}
        onClick={() => attempt(choose)}
      >
        <span>{shown}</span>
      </Button>
      {binding.values.some(Boolean) && (
        <IconButton
          icon={X}
          label={`Remove the ${label.toLowerCase()}`}
          onClick={() => binding.apply(() => '')}
        />
      )}
      {path && error && <Warning>{error.replace(path, () => fileNameOf(path))}</Warning>}
    </div>
  );
}
