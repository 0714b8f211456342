import { type ReactElement, useRef } from 'react';
import { MAX_COORDINATE, MIN_SIZE } from '#shared/level/fields.ts';
import { AXIS_NAMES } from '../../tools/gizmo.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import type { NumberRules, NumberValue } from '../../ui/number-text.ts';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { type Option, Select } from '../../ui/Select.tsx';
import { TextArea } from '../../ui/TextArea.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { type Binding, bindPart, commonValue, isMixed, type OpenChange } from './binding.ts';

export interface EditorProps<Value> {
  readonly label: string;
  readonly binding: Binding<Value>;
}

interface NumberEditorProps extends EditorProps<NumberValue | undefined> {
  readonly rules: NumberRules;
  readonly optional?: boolean;
  readonly automatic?: number;
  readonly axis?: 'x' | 'y' | 'z';
}

export function NumberEditor({ binding, rules, ...rest }: NumberEditorProps): ReactElement {
  return (
    <NumberInput
      {...rest}
      value={binding.values[0]}
      mixed={isMixed(binding)}
      rules={{ ranges: binding.ranges, ...rules }}
      onChange={(change) => binding.apply(change)}
      onScrub={() => binding.begin()}
    />
  );
}

export const POINT_RULES: NumberRules = {
  min: -MAX_COORDINATE,
  max: MAX_COORDINATE,
  unit: 'm',
  step: 0.1,
  ranges: false,
};
export const SIZE_RULES: NumberRules = { min: MIN_SIZE, max: MAX_COORDINATE, unit: 'm', step: 0.1 };

export function TripleEditor({
  label,
  binding,
  rules,
}: EditorProps<readonly NumberValue[]> & { rules: NumberRules }): ReactElement {
  return (
    <div className="triple">
      {AXIS_NAMES.map((axis, index) => {
        const part = bindPart<readonly NumberValue[], NumberValue | undefined>(
          binding,
          (triple) => triple[index],
          (triple, value) => triple.with(index, value ?? triple[index]),
        );
        return (
          <NumberEditor
            key={axis}
            label={`${label} ${axis.toUpperCase()}`}
            axis={axis}
            rules={rules}
            binding={part}
          />
        );
      })}
    </div>
  );
}

export function BooleanEditor({ label, binding }: EditorProps<boolean>): ReactElement {
  return (
    <Checkbox
      label={label}
      checked={commonValue(binding)}
      onChange={(checked) => binding.apply(() => checked)}
    />
  );
}

interface TextEditorProps extends EditorProps<string | undefined> {
  readonly placeholder?: string;
  readonly suggestions?: readonly string[];
}

export function TextEditor({ label, binding, placeholder, suggestions }: TextEditorProps): ReactElement {
  const value = commonValue(binding);
  const set = (text: string): void => binding.apply(() => text.trim() || undefined);
  return (
    <>
      <TextInput
        label={label}
        value={value ?? ''}
        placeholder={isMixed(binding) ? 'Mixed' : placeholder}
        onCommit={set}
      />
      {suggestions && (
        <span className="suggestions">
          <Select
            label={`Usual values of ${label}`}
            value={undefined}
            placeholder=""
            options={suggestions.map((each) => ({ value: each, label: each }))}
            onChange={set}
          />
        </span>
      )}
    </>
  );
}

export function LinesEditor({ label, binding }: EditorProps<string | undefined>): ReactElement {
  return (
    <TextArea
      label={label}
      value={commonValue(binding) ?? ''}
      placeholder={isMixed(binding) ? 'Mixed' : 'None'}
      onCommit={(text) => binding.apply(() => text.trim() || undefined)}
    />
  );
}

interface ChoiceEditorProps extends EditorProps<string | undefined> {
  readonly options: readonly Option[];
  /** Offers having no value, under this name. */
  readonly none?: string;
}

export function ChoiceEditor({ label, binding, options, none }: ChoiceEditorProps): ReactElement {
  return (
    <Select
      label={label}
      value={isMixed(binding) ? undefined : (binding.values[0] ?? '')}
      options={none === undefined ? options : [{ value: '', label: none }, ...options]}
      onChange={(value) => binding.apply(() => value || undefined)}
    />
  );
}

/** However long the colour picker is dragged about, it is one undo step. */
export function ColorEditor({ label, binding }: EditorProps<string>): ReactElement {
  const open = useRef<OpenChange<string>>(undefined);
  const finish = (): void => {
    open.current?.finish();
    open.current = undefined;
  };
  const finishWhenPickerCloses = (input: HTMLInputElement): (() => void) => {
    // After React has seen the same event as a change.
    const finishSoon = (): void => void setTimeout(finish);
    input.addEventListener('change', finishSoon);
    return () => input.removeEventListener('change', finishSoon);
  };
  return (
    <>
      <input
        type="color"
        aria-label={label}
        ref={finishWhenPickerCloses}
        value={binding.values[0]}
        onChange={({ target: { value } }) => (open.current ??= binding.begin()).update(() => value)}
        onBlur={finish}
      />
      <span className="muted">{commonValue(binding) ?? 'Mixed'}</span>
    </>
  );
}
