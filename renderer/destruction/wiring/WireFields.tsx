import type { ReactElement } from 'react';
import { wire } from '#shared/kinds/wire.ts';
import type { Field } from '#shared/level/fields.ts';
import { isLocked, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { ObjectChanges } from '#shared/level/transaction.ts';
import { ORDERS } from '#shared/sim/npcs/order-list.ts';
import type { WireSpec } from '#shared/sim/props/specs.ts';
import { CommandIconButton } from '../../commands/CommandButton.tsx';
import { type Binding, bindToLevel } from '../../pages/fields/binding.ts';
import { FieldRow } from '../../pages/fields/FieldEditor.tsx';
import { bindField } from '../../pages/fields/level-bindings.ts';
import { nameOf } from '../../play/wording.ts';
import { FunctionRow } from '../../scripts/CallRows.tsx';
import { currentLevel } from '../../state/document.ts';
import { valuesOf } from '../../state/object-values.ts';
import { Hint, Section } from '../../ui/layout.tsx';
import { actionsOn, type End, signalsOf } from './fitting.ts';

type Key = keyof typeof wire.fields;

const CHOICES = {
  source: { key: 'on', optionsOf: signalsOf },
  target: { key: 'do', optionsOf: actionsOn },
} as const;

function optionsAt(end: End, id: string | undefined): readonly string[] | undefined {
  const object = findObject(currentLevel(), id);
  return object && CHOICES[end].optionsOf(object);
}

/** A new end takes its usual signal or action, unless the present one still fits. */
function bindEnd(object: LevelObject, end: End): Binding<unknown> {
  const { key } = CHOICES[end];
  const changesFor = (id: string | undefined): ObjectChanges => {
    const options = optionsAt(end, id);
    const fits = !options?.length || options.includes(valuesOf(wire, object)[key]);
    return fits ? { [end]: id } : { [end]: id, [key]: options[0] };
  };
  return bindToLevel<unknown>({
    label: `Set ${end} of ${nameOf(object.id)}`,
    ranges: false,
    values: [object[end]],
    editOf: (change) => (transaction) =>
      transaction.update([object.id], changesFor(change(object[end]) as string | undefined)),
  });
}

function keysThatApply({ do: action, order }: WireSpec): Key[] {
  const details: Key[] = [];
  if (action === 'call') details.push('function');
  if (action === 'damage') details.push('amount');
  const takes = action === 'order' ? ORDERS.find(({ id }) => id === order)?.takes : undefined;
  if (action === 'order') details.push('order');
  if (takes === 'group') details.push('group');
  if (takes === 'position' || action === 'alert') details.push('place');
  return ['source', 'on', 'target', 'do', ...details, 'delay', 'once', 'by', 'faction'];
}

function narrowed(key: Key, spec: WireSpec): Field {
  const field = wire.fields[key];
  const end = (['source', 'target'] as const).find((each) => CHOICES[each].key === key);
  if (field.type !== 'choice' || !end) return field;
  const fitting = optionsAt(end, spec[end]) ?? field.options;
  return { ...field, options: field.options.filter((option) => fitting.includes(option)) };
}

/** One wire's fields, with only the choices that apply to its ends. */
export function WireFields({ object }: { object: LevelObject }): ReactElement {
  const spec = valuesOf(wire, object);
  const locked = isLocked(currentLevel(), object);
  const call = { script: spec.target, function: spec.function ?? '' };
  const bind = (key: Key): Binding<unknown> =>
    key === 'source' || key === 'target'
      ? bindEnd(object, key)
      : bindField([object], key, wire.fields[key].label);
  return (
    <Section title="Wire" actions={<CommandIconButton id="edit.delete" />}>
      {locked && <Hint>Locked. Unlock it in the outliner to change it.</Hint>}
      <fieldset key={object.id} disabled={locked} aria-label="Properties">
        {keysThatApply(spec).map((key) =>
          key === 'function' ? (
            <FunctionRow
              key={key}
              call={call}
              onChange={(chosen) => bind(key).apply(() => chosen.function)}
            />
          ) : (
            <FieldRow key={key} field={narrowed(key, spec)} binding={bind(key)} owners={[object]} />
          ),
        )}
      </fieldset>
    </Section>
  );
}
