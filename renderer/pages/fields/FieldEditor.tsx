// The editor for each type of field. Records and commands hold fields of their own, so this recurses.
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { isRecord, withItemMoved } from '#shared/base/values.ts';
import { type CommandListField, defaultsOf, type Field, type RecordField } from '#shared/level/fields.ts';
import type { LevelObject } from '#shared/level/level.ts';
import type { BrainGraph } from '#shared/sim/npcs/brains/graph.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { ModelFileEditor } from '../../models/ModelFileEditor.tsx';
import { ConnectionsEditor } from '../../graphs/page/ConnectionsEditor.tsx';
import { currentLevel } from '../../state/document.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { Sortable } from '../../ui/Sortable.tsx';
import { type Binding, bindItem, bindKey, commonValue, isMixed } from './binding.ts';
import { AgentsEditor, InfoEditor, PointsEditor, TagsEditor } from './collection-editors.tsx';
import { namesInUse } from './names-in-use.ts';
import { ReferenceEditor, StopsEditor } from './reference-editors.tsx';
import { ReferenceSetEditor } from './ReferenceSetEditor.tsx';
import {
  BooleanEditor,
  ChoiceEditor,
  ColorEditor,
  LinesEditor,
  NumberEditor,
  POINT_RULES,
  SIZE_RULES,
  TextEditor,
  TripleEditor,
} from './simple-editors.tsx';

type Values = Readonly<Record<string, unknown>>;

export interface FieldProps {
  readonly field: Field;
  readonly binding: Binding<unknown>;
  /** The accessible name, where the field's own label is not enough. */
  readonly label?: string;
  /** The objects being edited, when it is a field of theirs. */
  readonly owners?: readonly LevelObject[];
  /** What a number comes to when it is left empty. */
  readonly automatic?: number;
  /** The name of having made no choice. */
  readonly none?: string;
}

function FieldEditor({
  field,
  binding,
  label = field.label,
  owners = [],
  automatic,
  none,
}: FieldProps): ReactElement {
  // The field's type says what its values are; the file's schema has checked them.
  const props = { label, binding: binding as Binding<never> };
  switch (field.type) {
    case 'number':
      return (
        <NumberEditor {...props} rules={field} automatic={automatic} optional={field.default === undefined} />
      );
    case 'point':
      return <TripleEditor {...props} rules={POINT_RULES} />;
    case 'points':
      return <PointsEditor {...props} />;
    case 'vertices':
    case 'segments':
    case 'triangles':
      return (
        <span>
          {formatCount(binding.values.reduce((sum: number, list) => sum + (list as unknown[]).length, 0))}
        </span>
      );
    case 'code':
      // It has an editor of its own, in the bottom panel.
      return <></>;
    case 'brain': {
      const parts = (binding.values as BrainGraph[]).flatMap(({ states = [], nodes = [] }) => [
        ...states,
        ...nodes,
      ]);
      return <span>{formatCount(parts.length)} states and nodes</span>;
    }
    case 'agents':
      return <AgentsEditor {...props} />;
    case 'size':
      return <TripleEditor {...props} rules={SIZE_RULES} />;
    case 'boolean':
      return <BooleanEditor {...props} />;
    case 'choice':
      return (
        <ChoiceEditor
          {...props}
          none={none ?? (field.default === undefined ? 'Default' : undefined)}
          options={field.options.map((value) => ({ value, label: value }))}
        />
      );
    case 'agent': {
      const options = currentLevel().settings.agents.map(({ id }) => ({ value: id, label: id }));
      return <ChoiceEditor {...props} none={`Default (${options[0].label})`} options={options} />;
    }
    case 'text': {
      if (field.multiline) return <LinesEditor {...props} />;
      const usual = field.names === undefined ? field.suggestions : namesInUse(field.names);
      return <TextEditor {...props} placeholder="None" suggestions={usual?.length ? usual : undefined} />;
    }
    case 'file':
      return <ModelFileEditor {...props} isRigged={field.rigged} />;
    case 'rig':
      return <CommandButton id="character.edit" label="Clips and bones" />;
    case 'color':
      return <ColorEditor {...props} />;
    case 'tags':
      return <TagsEditor {...props} />;
    case 'info':
      return <InfoEditor {...props} />;
    case 'reference':
      return <ReferenceEditor {...props} field={field} owners={owners} />;
    case 'references':
      if (field.unordered) return <ReferenceSetEditor {...props} field={field} />;
      return field.mutual ? (
        <ConnectionsEditor owners={owners} />
      ) : (
        <StopsEditor {...props} owners={owners} />
      );
    case 'record':
      return <RecordSwitch field={field} binding={binding} />;
    case 'commands':
      return <CommandsEditor field={field} binding={binding as Binding<readonly Values[]>} />;
  }
}

function RecordSwitch({ field, binding }: { field: RecordField; binding: Binding<unknown> }): ReactElement {
  const present = binding.values.map(isRecord);
  const switchedOn = (current: unknown): unknown => (isRecord(current) ? current : defaultsOf(field.fields));
  return (
    <Checkbox
      label={field.label}
      checked={isMixed({ values: present }) ? undefined : present[0]}
      onChange={(on) => binding.apply((current) => (on ? switchedOn(current) : null))}
    />
  );
}

function CommandsEditor({
  field,
  binding,
}: {
  field: CommandListField;
  binding: Binding<readonly Values[]>;
}): ReactElement {
  const commands = commonValue(binding);
  const variants = (commands ?? []).map((command) => field.variants[command.do as string]);
  const options = Object.entries(field.variants).map(([value, { label }]) => ({ value, label }));
  const append = (name: string): void =>
    binding.apply((current) => [...current, { do: name, ...defaultsOf(field.variants[name].fields) }]);

  const row = (index: number): ReactNode => {
    const { label, fields } = variants[index];
    const command = bindItem(binding, index);
    const all = Object.entries(fields).map(([key, argument]) => ({
      key,
      props: {
        field: argument,
        label: `${label}: ${argument.label}`,
        binding: bindKey(command, key, argument),
      },
    }));
    return (
      <>
        <span className="command-name">{label}</span>
        {all.length > 0 && <FieldEditor {...all[0].props} />}
        <IconButton
          icon={X}
          label={`Remove ${label}`}
          onClick={() => binding.apply((list) => list.toSpliced(index, 1))}
        />
        {all.length > 1 && (
          <div className="command-options">
            {all.slice(1).map(({ key, props }) => (
              <FieldRow key={key} {...props} />
            ))}
          </div>
        )}
      </>
    );
  };
  return (
    <div className="stack">
      {!commands && <Hint>Mixed. A new command is added to each.</Hint>}
      {variants.length > 0 && (
        <Sortable
          label={field.label}
          names={variants.map(({ label }) => label)}
          onMove={(from, to) => binding.apply((list) => withItemMoved(list, from, to))}
        >
          {row}
        </Sortable>
      )}
      <Select
        label="Add a command"
        value={undefined}
        placeholder="Add a command…"
        options={options}
        onChange={append}
      />
    </div>
  );
}

const STACKED_TYPES: readonly Field['type'][] = ['info', 'commands', 'references', 'points'];

export function FieldRow({ badge, ...props }: FieldProps & { readonly badge?: ReactNode }): ReactElement {
  const { field, binding } = props;
  const inner = field.type === 'record' && binding.values.every(isRecord) ? Object.entries(field.fields) : [];
  return (
    <>
      <Row label={field.label} help={field.help} stacked={STACKED_TYPES.includes(field.type)} badge={badge}>
        <FieldEditor {...props} />
      </Row>
      {inner.map(([key, part]) => (
        <div key={key} className="indented">
          <FieldRow
            field={part}
            label={`${field.label}: ${part.label}`}
            binding={bindKey(binding as Binding<Values>, key, part)}
          />
        </div>
      ))}
    </>
  );
}
