import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { withChanges } from '#shared/base/values.ts';
import type { Call } from '#shared/sim/npcs/brains/graph.ts';
import { entryOf } from '#shared/sim/npcs/library/index.ts';
import type { ScriptCall } from '#shared/sim/scripts/contract.ts';
import { type Binding, bindKey, bindPart } from '../../pages/fields/binding.ts';
import { FieldRow } from '../../pages/fields/FieldEditor.tsx';
import { TextEditor } from '../../pages/fields/simple-editors.tsx';
import { FunctionRow, ScriptRow } from '../../scripts/CallRows.tsx';
import { TEMPLATES } from '../../scripts/templates.ts';
import { scriptCallOf } from '../../scripts/script-call.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint, Row } from '../../ui/layout.tsx';

/** The help and the parameters of an entry of the library. */
export function CallForm<Use extends Call>({ binding }: { readonly binding: Binding<Use> }): ReactElement {
  const [{ type, args: given = {} }] = binding.values;
  const entry = entryOf(type);
  if (!entry) return <Hint>“{type}” is not in the library.</Hint>;
  const args = bindPart<Call, NonNullable<Call['args']>>(
    binding as Binding<Call>,
    (call) => call.args ?? {},
    (call, changed) => withChanges(call, { args: Object.keys(changed).length > 0 ? changed : undefined }),
  );
  const ignored = Object.keys(given).filter((key) => !Object.hasOwn(entry.parameters, key));
  const scriptCall = scriptCallOf({ type, args: given });
  const setScriptCall = (call: ScriptCall): void => args.apply((all) => ({ ...all, ...call }));
  const plainParameters = Object.entries(entry.parameters).filter(
    ([key]) => !scriptCall || !(key in scriptCall),
  );
  return (
    <>
      <Hint>{entry.help}</Hint>
      {scriptCall && (
        <>
          <ScriptRow
            call={scriptCall}
            template={entry.role === 'condition' ? TEMPLATES.condition : TEMPLATES.action}
            onChange={setScriptCall}
          />
          <FunctionRow call={scriptCall} onChange={setScriptCall} />
        </>
      )}
      {plainParameters.map(([key, parameter]) => (
        <FieldRow
          key={key}
          field={parameter}
          label={`${entry.label}: ${parameter.label}`}
          binding={asTyped(bindKey(args, key, parameter), parameter.default)}
        />
      ))}
      {ignored.map((key) => (
        <Row key={key} label={key}>
          <span className="grow muted">Ignored</span>
          <IconButton
            icon={X}
            label={`Remove ${key}`}
            onClick={() => args.apply((all) => withChanges(all, { [key]: undefined }))}
          />
        </Row>
      ))}
    </>
  );
}

/** A file may hold any sort of value for an argument. It is shown as the simulation takes it. */
function asTyped(binding: Binding<unknown>, fallback: string | number | boolean): Binding<unknown> {
  const typed = (value: unknown): unknown => {
    if (typeof value === typeof fallback) return value;
    return typeof fallback === 'string' ? JSON.stringify(value) : fallback;
  };
  return bindPart(binding, typed, (_, value) => value);
}

export function NameRow({
  binding,
  placeholder,
}: {
  readonly binding: Binding<{ readonly name?: string }>;
  readonly placeholder: string;
}): ReactElement {
  const name = bindPart(
    binding,
    (part) => part.name,
    (part, changed) => withChanges(part, { name: changed }),
  );
  return (
    <Row label="Name">
      <TextEditor label="Name" binding={name} placeholder={placeholder} />
    </Row>
  );
}
