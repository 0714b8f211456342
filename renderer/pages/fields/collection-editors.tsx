import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { FEWEST_CORNERS } from '#shared/level/fields.ts';
import type { MarkupValue } from '#shared/nav/markup.ts';
import { currentLevel } from '../../state/document.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Hint } from '../../ui/layout.tsx';
import type { NumberValue } from '../../ui/number-text.ts';
import { TextInput } from '../../ui/TextInput.tsx';
import { bindItem, commonValue, isMixed } from './binding.ts';
import { type EditorProps, POINT_RULES, TripleEditor } from './simple-editors.tsx';

/** With several objects selected, a tag that only some of them have is shown faintly. */
export function TagsEditor({ label, binding }: EditorProps<readonly string[]>): ReactElement {
  const tags = [...new Set(binding.values.flat())];
  const addTags = (text: string): void => {
    const added = text.split(/[,;]/).flatMap((tag) => tag.trim() || []);
    binding.apply((current) => [...new Set([...current, ...added])]);
  };
  return (
    <div className="tags">
      {tags.map((tag) => (
        <span key={tag} className={binding.values.every((own) => own.includes(tag)) ? 'tag' : 'tag partial'}>
          {tag}
          <IconButton
            icon={X}
            label={`Remove tag ${tag}`}
            onClick={() => binding.apply((current) => current.filter((each) => each !== tag))}
          />
        </span>
      ))}
      <TextInput label={`Add to ${label}`} value="" placeholder="Add a tag" onCommit={addTags} />
    </div>
  );
}

type Info = Readonly<Record<string, MarkupValue>>;

/** What reads as a number or a truth value becomes one. Quotes keep it text. */
function parseInfoValue(text: string): MarkupValue {
  if (text === 'true' || text === 'false') return text === 'true';
  if (String(Number(text)) === text && Number.isFinite(Number(text))) return Number(text);
  return /^".*"$/s.test(text) ? text.slice(1, -1) : text;
}

function formatInfoValue(value: MarkupValue): string {
  return typeof value === 'string' && parseInfoValue(value) !== value ? `"${value}"` : String(value);
}

export function InfoEditor({ label, binding }: EditorProps<Info>): ReactElement {
  const keys = [...new Set(binding.values.flatMap((info) => Object.keys(info)))];
  const changeEntries = (change: (entries: [string, MarkupValue][]) => [string, MarkupValue][]): void =>
    binding.apply((info) => Object.fromEntries(change(Object.entries(info))));
  const setValue = (key: string, value: MarkupValue): void =>
    changeEntries((entries) => [...entries, [key, value]]);
  const complaintAbout = (key: string): string | undefined => {
    if (key === '') return 'A key cannot be empty.';
    return keys.includes(key) ? `There is already a key "${key}".` : undefined;
  };
  const rename = (from: string, to: string): void =>
    changeEntries((entries) => entries.map(([key, value]) => [key === from ? to : key, value]));

  return (
    <div className="pairs">
      {keys.map((key) => {
        const first = binding.values[0][key];
        const mixed = binding.values.some((info) => !Object.hasOwn(info, key) || info[key] !== first);
        return (
          <div key={key} className="pair">
            <TextInput
              label={`Key ${key}`}
              value={key}
              onCommit={(text) => complaintAbout(text.trim()) ?? rename(key, text.trim())}
            />
            <TextInput
              label={`Value of ${key}`}
              value={mixed ? '' : formatInfoValue(first)}
              placeholder={mixed ? 'Mixed' : 'Value'}
              onCommit={(text) => setValue(key, parseInfoValue(text))}
            />
            <IconButton
              icon={X}
              label={`Remove key ${key}`}
              onClick={() => changeEntries((entries) => entries.filter(([each]) => each !== key))}
            />
          </div>
        );
      })}
      <TextInput
        label={`Add to ${label}`}
        value=""
        placeholder="Add a key"
        onCommit={(text) => complaintAbout(text.trim()) ?? setValue(text.trim(), '')}
      />
    </div>
  );
}

/** An empty list means every agent, so the last one cannot be unticked. */
export function AgentsEditor({ label, binding }: EditorProps<readonly string[]>): ReactElement {
  const all = currentLevel().settings.agents.map(({ id }) => id);
  const includes = (chosen: readonly string[], id: string): boolean =>
    chosen.length === 0 || chosen.includes(id);
  const toggle = (id: string, on: boolean): void =>
    binding.apply((chosen) => {
      const next = all.filter((each) => (each === id ? on : includes(chosen, each)));
      if (next.length === 0) return chosen;
      return next.length === all.length ? [] : next;
    });
  if (all.length === 1 && commonValue(binding)?.length === 0) return <span className="muted">All</span>;
  return (
    <div className="tags">
      {all.map((id) => {
        const values = binding.values.map((chosen) => includes(chosen, id));
        return (
          <label key={id} className="list-row agent-choice">
            <Checkbox
              label={`${label}: ${id}`}
              checked={isMixed({ values }) ? undefined : values[0]}
              onChange={(on) => toggle(id, on)}
            />
            {id}
          </label>
        );
      })}
    </div>
  );
}

const MOST_LISTED_CORNERS = 32;

export function PointsEditor({ binding }: EditorProps<readonly (readonly NumberValue[])[]>): ReactElement {
  const points = commonValue(binding);
  if (!points) return <Hint>Mixed. Select one to see its corners.</Hint>;
  if (points.length > MOST_LISTED_CORNERS)
    return <Hint>{points.length} corners. Drag them in the viewport.</Hint>;
  return (
    <div className="pairs">
      {points.map((_, index) => (
        <div key={index} className="pair">
          <TripleEditor
            label={`Corner ${index + 1}`}
            rules={POINT_RULES}
            binding={bindItem(binding, index)}
          />
          <IconButton
            icon={X}
            label={`Remove corner ${index + 1}`}
            disabled={points.length <= FEWEST_CORNERS}
            onClick={() => binding.apply((current) => current.toSpliced(index, 1))}
          />
        </div>
      ))}
    </div>
  );
}
