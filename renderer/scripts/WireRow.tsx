import type { ReactElement } from 'react';
import { wire as WIRE } from '#shared/kinds/wire.ts';
import { displayName } from '#shared/level/level.ts';
import { draftObject } from '../actions/objects.ts';
import { END_KINDS, signalsOf } from '../destruction/wiring/fitting.ts';
import { edit, turnToPageOf, useDocument } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { select } from '../state/selection.ts';
import { Row } from '../ui/layout.tsx';
import { Select } from '../ui/Select.tsx';

/** A script stands nowhere in the level, so no wire can be dragged to it. */
export function WireRow({ script, name }: { script: string; name?: string }): ReactElement {
  const objects = useDocument((document) => document.committed.objects);
  const sources = END_KINDS.source.flatMap((kind) => objectsOfKind(objects, kind));
  const addWire = (id: string): void => {
    const on = sources.filter((source) => source.id === id).flatMap(signalsOf)[0];
    const wire = draftObject(WIRE, { source: id, on, target: script, do: 'call', function: name });
    edit('Add a wire', (transaction) => transaction.insert([wire]));
    select([wire.id]);
    turnToPageOf(wire.id);
  };
  return (
    <Row label="Call it from" help="Adds a wire to this script.">
      <Select
        label="Call it from"
        value={undefined}
        placeholder={sources.length > 0 ? 'A trigger, switch, timer…' : 'Place a trigger first'}
        disabled={sources.length === 0}
        options={sources.map((source) => ({ value: source.id, label: displayName(source) }))}
        onChange={addWire}
      />
    </Row>
  );
}
