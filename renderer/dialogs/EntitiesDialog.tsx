import { type ReactElement, useState } from 'react';
import { counted, formatCount } from '#shared/base/text.ts';
import type { GeometryEntity } from '#shared/formats/imported-geometry.ts';
import { addEntities } from '../actions/geometry-sources.ts';
import type { DialogProps } from '../state/dialogs.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Modal } from '../ui/Modal.tsx';

/** Lights and sounds hang in the air, where nobody walks. */
const SELDOM_WANTED = /^(?:light|ambient|info_null|info_notnull|info_intermission|misc_|trigger_)/;

export function EntitiesDialog({
  entities,
  close,
}: { entities: readonly GeometryEntity[] } & DialogProps<void>): ReactElement {
  const classes = [...new Set(entities.map(({ classname }) => classname))].sort();
  const [wanted, setWanted] = useState(classes.filter((classname) => !SELDOM_WANTED.test(classname)));
  const chosen = entities.filter(({ classname }) => wanted.includes(classname));
  const submit = (): void => {
    addEntities(chosen);
    close();
  };
  return (
    <Modal
      title="Add entities as waypoints"
      onDismiss={close}
      onSubmit={submit}
      buttons={
        <>
          <Button primary type="submit" disabled={chosen.length === 0}>
            Add {counted(chosen.length, 'waypoint')}
          </Button>
          <Button onClick={() => close()}>Cancel</Button>
        </>
      }
    >
      <p>Each is tagged with its class, and keeps its keys as info.</p>
      <div className="table-box padded">
        {classes.map((classname) => (
          <label key={classname} className="list-row">
            <Checkbox
              label={classname}
              checked={wanted.includes(classname)}
              onChange={(on) =>
                setWanted(on ? [...wanted, classname] : wanted.filter((each) => each !== classname))
              }
            />
            <span className="grow">{classname}</span>
            <span className="muted">
              {formatCount(entities.filter((entity) => entity.classname === classname).length)}
            </span>
          </label>
        ))}
      </div>
    </Modal>
  );
}
