import { FolderSearch, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { fileNameOf } from '#shared/base/paths.ts';
import { counted } from '#shared/base/text.ts';
import { withChanges } from '#shared/base/values.ts';
import { GEOMETRY_FIELDS } from '#shared/level/setting-fields.ts';
import { addLiquids, removeGeometry } from '../actions/geometry-sources.ts';
import { EntitiesDialog } from '../dialogs/EntitiesDialog.tsx';
import { SurfacesDialog } from '../dialogs/SurfacesDialog.tsx';
import { locateGeometry } from '../files/import-geometry.tsx';
import { showDialog } from '../state/dialogs.ts';
import { describeGeometry, type GeometryFile } from '../state/geometry.ts';
import { attempt } from '../state/notices.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ButtonRow, Hint, Warning } from '../ui/layout.tsx';
import { bindItem, bindKey } from './fields/binding.ts';
import { FieldRow } from './fields/FieldEditor.tsx';
import { bindSetting } from './fields/level-bindings.ts';

/** One geometry file and its import settings. */
export function GeometryCard({ file, index }: { file: GeometryFile; index: number }): ReactElement {
  const { source, loaded, status, error } = file;
  const name = fileNameOf(source.file);
  const binding = bindItem(bindSetting('geometry', `Change ${name}`), index);
  const editSurfaces = (): void => void showDialog((close) => <SurfacesDialog index={index} close={close} />);
  return (
    <div className="card-box" role="group" aria-label={name}>
      <div className="list-row">
        <strong className="grow" title={source.file}>
          {name}
        </strong>
        <IconButton
          icon={FolderSearch}
          label={`Locate or replace ${name}`}
          onClick={() => attempt(() => locateGeometry(index))}
        />
        <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => removeGeometry(index)} />
      </div>
      {status === 'failed' ? (
        <Warning>{error}</Warning>
      ) : (
        <Hint>{loaded ? describeGeometry(loaded) : 'Reading…'}</Hint>
      )}
      {Object.entries(GEOMETRY_FIELDS).map(([key, field]) => (
        <FieldRow key={key} field={field} binding={bindKey(binding, key, field)} none="As the format says" />
      ))}
      <ButtonRow>
        <Button disabled={!loaded} onClick={editSurfaces}>
          Surfaces{source.surfaces && ` (${counted(source.surfaces.length, 'rule')})`}…
        </Button>
        {source.crop && (
          <Button onClick={() => binding.apply((current) => withChanges(current, { crop: undefined }))}>
            Stop cropping
          </Button>
        )}
        {loaded && loaded.entities.length > 0 && (
          <Button
            onClick={() =>
              void showDialog((close) => <EntitiesDialog entities={loaded.entities} close={close} />)
            }
          >
            Add entities as waypoints…
          </Button>
        )}
        {loaded && loaded.liquids.length > 0 && (
          <Button onClick={() => addLiquids(loaded.liquids)}>Add liquids as areas</Button>
        )}
      </ButtonRow>
    </div>
  );
}
