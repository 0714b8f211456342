import { RotateCcw } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { canBeInPrefab, type Field, isRange } from '#shared/level/fields.ts';
import type { LevelObject } from '#shared/level/level.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import { describeObjects } from '../../actions/transform.ts';
import { edit } from '../../state/document.ts';
import { IconButton } from '../../ui/Button.tsx';
import { formatNumber } from '../../ui/number-text.ts';
import { FieldRow } from './FieldEditor.tsx';
import { agreeOn, bindField } from './level-bindings.ts';

interface ObjectFieldProps {
  readonly objects: readonly LevelObject[];
  readonly name: string;
  readonly field: Field;
  readonly resolver: Resolver;
}

function ObjectFieldRow({ objects, name, field, resolver }: ObjectFieldProps): ReactElement {
  const binding = bindField(objects, name, field.label);
  const overriding = objects.filter((object) => {
    const prefab = resolver.prefabOf(object);
    // Every instance faces its own way, so that only overrides something if the prefab says how to face.
    const prefabDecides = name === 'rotation' ? prefab?.values.rotation !== undefined : prefab !== undefined;
    return prefabDecides && canBeInPrefab(field) && object[name] !== undefined;
  });
  const reset = (): void =>
    edit(`Reset ${field.label.toLowerCase()} of ${describeObjects(overriding)}`, (transaction) => {
      transaction.update(
        overriding.map(({ id }) => id),
        { [name]: undefined },
      );
    });
  const badge = overriding.length > 0 && (
    <IconButton icon={RotateCcw} label={`Reset ${field.label} to the prefab`} onClick={reset} />
  );

  const hasRange = objects.length === 1 && field.type !== 'info' && [binding.values[0]].flat().some(isRange);
  const rolled = hasRange ? ([resolver.resolve(objects[0])[name]].flat() as number[]) : undefined;
  return (
    <div className={badge ? 'overridden' : undefined}>
      <FieldRow field={field} binding={binding} owners={objects} badge={badge} />
      {rolled && <p className="hint under-field">This one rolls {rolled.map(formatNumber).join(', ')}</p>}
    </div>
  );
}

const PLAIN_TYPES: readonly Field['type'][] = [
  'number',
  'point',
  'points',
  'size',
  'boolean',
  'choice',
  'color',
  'tags',
  'info',
];

/** The editors of other fields also show something of the level, such as the objects that may be chosen. */
function showsOnlyItsValue(field: Field): boolean {
  if (field.type === 'text') return field.names === undefined;
  if (field.type === 'record') return Object.values(field.fields).every(showsOnlyItsValue);
  if (field.type !== 'commands') return PLAIN_TYPES.includes(field.type);
  return Object.values(field.variants).every(({ fields }) => Object.values(fields).every(showsOnlyItsValue));
}

/** One field of the selection, with the way back to its prefab's value. An edit of another field leaves it alone. */
export const ObjectField = memo(
  ObjectFieldRow,
  (before, after) =>
    before.field === after.field &&
    before.resolver === after.resolver &&
    showsOnlyItsValue(after.field) &&
    agreeOn(after.name, before.objects, after.objects),
);
