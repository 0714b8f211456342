import { FolderOpen, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { fileNameOf } from '#shared/base/paths.ts';
import { gltfImporter } from '#shared/formats/gltf/importer.ts';
import { ANY_FILTER, filterOf, GEOMETRY_FILTER, levelFolder, pickFile } from '../files/pick.tsx';
import { commonValue, isMixed } from '../pages/fields/binding.ts';
import type { EditorProps } from '../pages/fields/simple-editors.tsx';
import { attempt } from '../state/notices.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Warning } from '../ui/layout.tsx';
import { propModels, rigModels } from './libraries.ts';

export const RIG_FILTER = filterOf('Rigged glTF', gltfImporter.extensions);

interface ModelFileProps extends EditorProps<string | undefined> {
  readonly isRigged?: boolean;
}

/** The editor of a `file` field. It is emptied to "", which also switches off a prefab's file. */
export function ModelFileEditor({ label, binding, isRigged }: ModelFileProps): ReactElement {
  const path = commonValue(binding);
  const rigError = rigModels.store(({ files }) => files.get(path ?? '')?.error);
  const propError = propModels.store(({ files }) => files.get(path ?? '')?.error);
  const error = isRigged ? rigError : propError;
  const choose = async (): Promise<void> => {
    const options = {
      title: `Choose the ${label.toLowerCase()}`,
      filters: [isRigged ? RIG_FILTER : GEOMETRY_FILTER, ANY_FILTER],
    };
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
