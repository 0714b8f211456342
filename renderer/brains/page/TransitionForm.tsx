import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { withChanges } from '#shared/base/values.ts';
import type { Fields } from '#shared/level/fields.ts';
import type { Test, Transition } from '#shared/sim/npcs/brains/graph.ts';
import { seconds, text } from '#shared/sim/npcs/brains/parameters.ts';
import { type Binding, bindItem, bindKey, bindPart } from '../../pages/fields/binding.ts';
import { FieldRow } from '../../pages/fields/FieldEditor.tsx';
import { attempt } from '../../state/notices.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Row } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { bindGraphPart } from '../editing.ts';
import { chooseEntry } from '../EntryPalette.tsx';
import { labelOf, stateName, transitionName } from '../model/wording.ts';
import type { OpenBrain } from '../state.ts';
import { CallForm } from './CallForm.tsx';
import { stateOptions } from './StateForm.tsx';

const FIELDS: Fields = {
  after: seconds('After', 'It is not taken until this long has been spent in the state.', 0),
  delay: seconds('Held for', 'Its conditions must have held this long without a break.', 0),
  reason: text(
    'Reason',
    'What the timeline says when it is taken. Left out, the words are made from its conditions.',
  ),
};

interface FormProps {
  readonly brain: OpenBrain;
  readonly transition: Transition;
}

function TestForm({ binding, onRemove }: { binding: Binding<Test>; onRemove: () => void }): ReactElement {
  const [test] = binding.values;
  const label = labelOf(test);
  return (
    <div className="card-box">
      <div className="list-row">
        <strong className="grow">{label}</strong>
        <label className="list-row">
          <Checkbox
            label={`Not: ${label}`}
            checked={!!test.not}
            onChange={(not) => binding.apply((now) => withChanges(now, { not: not || undefined }))}
          />
          Not
        </label>
        <IconButton icon={X} label={`Remove ${label}`} onClick={onRemove} />
      </div>
      <CallForm binding={binding} />
    </div>
  );
}

function Exceptions({ brain, binding }: { brain: OpenBrain; binding: Binding<Transition> }): ReactElement {
  const [{ to, except = [] }] = binding.values;
  const set = (ids: readonly string[]): void =>
    binding.apply((now) => withChanges(now, { except: ids.length > 0 ? ids : undefined }));
  return (
    <Row label="Except" help="States that it does not interrupt.">
      <div className="tags">
        {except.map((id) => (
          <span key={id} className="tag">
            {stateName(brain.graph, id)}
            <IconButton
              icon={X}
              label={`Do not except ${stateName(brain.graph, id)}`}
              onClick={() => set(except.filter((other) => other !== id))}
            />
          </span>
        ))}
        <Select
          label="Except"
          value={undefined}
          placeholder="Add a state…"
          options={stateOptions(brain).filter(({ value }) => value !== to && !except.includes(value))}
          onChange={(id) => set([...except, id])}
        />
      </div>
    </Row>
  );
}

export function TransitionForm({ brain, transition }: FormProps): ReactElement {
  const { from, to, when = [] } = transition;
  const binding = bindGraphPart(
    brain,
    'transitions',
    transition,
    `Change ${transitionName(brain.graph, transition)}`,
  );
  const tests = bindPart<Transition, readonly Test[]>(
    binding,
    (now) => now.when ?? [],
    (now, changed) => withChanges(now, { when: changed.length > 0 ? changed : undefined }),
  );
  const addTest = async (): Promise<void> => {
    const entry = await chooseEntry('Add a condition', ['condition']);
    if (entry) tests.apply((now) => [...now, { type: entry.id }]);
  };
  return (
    <fieldset disabled={!brain.canEdit}>
      <Row label="From">
        <Select
          label="From"
          value={from ?? ''}
          options={[{ value: '', label: 'any state' }, ...stateOptions(brain)]}
          onChange={(id) =>
            binding.apply((now) => withChanges(now, { from: id || undefined, except: undefined }))
          }
        />
      </Row>
      {from === undefined && <Exceptions brain={brain} binding={binding} />}
      <Row label="To">
        <Select
          label="To"
          value={to}
          options={stateOptions(brain)}
          onChange={(id) => binding.apply((now) => ({ ...now, to: id }))}
        />
      </Row>
      <Row label="When" help="All of its conditions must hold.">
        <Button icon={Plus} onClick={() => attempt(addTest)}>
          Add a condition…
        </Button>
      </Row>
      {when.map((_, index) => (
        <TestForm
          key={index}
          binding={bindItem(tests, index)}
          onRemove={() => tests.apply((now) => now.toSpliced(index, 1))}
        />
      ))}
      {Object.entries(FIELDS).map(([key, field]) => (
        <FieldRow key={key} field={field} binding={bindKey(binding, key, field)} />
      ))}
    </fieldset>
  );
}
