import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ReferenceListField } from '#shared/level/fields.ts';
import { displayName } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { kindsNamedBy } from '#shared/level/references.ts';
import { useDocument } from '../../state/document.ts';
import { objectsOfKind } from '../../state/objects-of-kind.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { commonValue } from './binding.ts';
import { ObjectLink } from './ObjectLink.tsx';
import type { EditorProps } from './simple-editors.tsx';

interface ReferenceSetEditorProps extends EditorProps<readonly string[]> {
  readonly field: ReferenceListField;
}

/** Objects that are named once each, in no order. */
export function ReferenceSetEditor({ label, binding, field }: ReferenceSetEditorProps): ReactElement {
  const level = useDocument((document) => document.committed);
  const ids = commonValue(binding);
  if (!ids) return <Hint>Mixed. Select one to see its list.</Hint>;

  const builtIn = (field.builtIn ?? []).filter((id) => !findObject(level, id));
  const others = [
    ...kindsNamedBy(field)
      .flatMap((kind) => objectsOfKind(level.objects, kind))
      .map((other) => ({ value: other.id, label: displayName(other) })),
    ...builtIn.map((id) => ({ value: id, label: `${id} (built in)` })),
  ].filter(({ value }) => !ids.includes(value));
  const rowOf = (id: string): ReactElement => {
    const object = findObject(level, id);
    const name = object ? displayName(object) : `${id} (${builtIn.includes(id) ? 'built in' : 'missing'})`;
    return (
      <li key={id} className="list-row">
        <ObjectLink id={id} isMissing={!object}>
          <span className="grow">{name}</span>
        </ObjectLink>
        <IconButton
          icon={X}
          label={`Take ${name} out of ${label}`}
          onClick={() => binding.apply((current) => current.filter((other) => other !== id))}
        />
      </li>
    );
  };
  return (
    <div className="connections">
      <ul aria-label={label}>{[...new Set(ids)].map(rowOf)}</ul>
      <div className="list-row">
        <Select
          label={`Add to ${label}`}
          placeholder={others.length > 0 ? 'Add…' : 'Nothing to add'}
          value={undefined}
          disabled={others.length === 0}
          options={others}
          onChange={(id) => binding.apply((current) => [...current, id])}
        />
      </div>
    </div>
  );
}
