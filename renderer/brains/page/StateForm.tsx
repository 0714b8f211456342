import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { displayName } from '#shared/level/level.ts';
import {
  type BrainState,
  type Call,
  leavesFrom,
  startOf,
  type Transition,
} from '#shared/sim/npcs/brains/graph.ts';
import { entryOf } from '#shared/sim/npcs/library/index.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { type Binding, bindPart } from '../../pages/fields/binding.ts';
import { attempt } from '../../state/notices.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { ButtonRow, Hint, Row } from '../../ui/layout.tsx';
import { type Option, Select } from '../../ui/Select.tsx';
import { Sortable } from '../../ui/Sortable.tsx';
import { connect, deleteParts } from '../actions.ts';
import { bindGraphPart, reshape } from '../editing.ts';
import { chooseEntry } from '../EntryPalette.tsx';
import { moveTransition, withStateRunning } from '../model/machine-edits.ts';
import { ANY_STATE, exitsOf, partsOf } from '../model/parts.ts';
import { causeOf, labelOf, stateName, transitionName } from '../model/wording.ts';
import { pick } from '../navigation.ts';
import type { OpenBrain } from '../state.ts';
import { CallForm, NameRow } from './CallForm.tsx';

/** A transition back to the same state is seldom what is meant. */
function withItselfLast(options: readonly Option[], card: string): Option[] {
  const own = options.filter(({ value }) => value === card);
  const others = options.filter(({ value }) => value !== card);
  return [...others, ...own.map(({ value, label }) => ({ value, label: `${label} (itself)` }))];
}

export function stateOptions({ graph }: OpenBrain): Option[] {
  return partsOf(graph, 'states').map((state) => ({ value: state.id, label: displayName(state) }));
}

/** Every transition that can leave a state, those from any state too, in the order that they are tried. */
export function Exits({ brain, card }: { readonly brain: OpenBrain; readonly card: string }): ReactElement {
  const { graph } = brain;
  const exits =
    card === ANY_STATE
      ? exitsOf(graph, card)
      : partsOf(graph, 'transitions').filter((transition) => leavesFrom(transition, card));
  const row = (transition: Transition): ReactElement => (
    <>
      <button type="button" className="list-button" onClick={() => pick([transition.id])}>
        <span className="grow muted">{causeOf(transition)}</span>
        {transition.from === undefined && card !== ANY_STATE && <span className="brain-tree-mark">any</span>}
        <span className="brain-exit-to">→ {stateName(graph, transition.to)}</span>
      </button>
      <IconButton
        icon={X}
        label={`Delete ${transitionName(graph, transition)}`}
        onClick={() => deleteParts([transition.id])}
      />
    </>
  );
  return (
    <Row label="Transitions, in the order that they are tried" stacked>
      <div className="stack">
        {exits.length > 0 && (
          <Sortable
            label="Transitions"
            names={exits.map((transition) => transitionName(graph, transition))}
            onMove={(from, to) =>
              reshape(brain, 'Reorder transitions', (now) =>
                moveTransition(now, exits[from].id, exits[to].id),
              )
            }
          >
            {(index) => row(exits[index])}
          </Sortable>
        )}
        <Select
          label="Add a transition"
          value={undefined}
          placeholder="Add a transition to…"
          options={withItselfLast(stateOptions(brain), card)}
          onChange={(to) => connect(card, to)}
        />
      </div>
    </Row>
  );
}

export function StateForm({
  brain,
  state,
}: {
  readonly brain: OpenBrain;
  readonly state: BrainState;
}): ReactElement {
  const { id, action, tree } = state;
  const binding = bindGraphPart(brain, 'states', state, `Change ${displayName(state)}`);
  const run = (type: string): void =>
    reshape(brain, `Change ${displayName(state)}`, (graph) => withStateRunning(graph, id, entryOf(type)));
  const chooseAction = async (): Promise<void> => {
    const entry = await chooseEntry('Choose what the state does', ['action']);
    if (entry) run(entry.id);
  };
  const bindAction = (call: Call): Binding<Call> =>
    bindPart(
      binding,
      (now) => now.action ?? call,
      (now, changed) => ({ ...now, action: changed }),
    );
  return (
    <>
      <fieldset disabled={!brain.canEdit}>
        <NameRow binding={binding} placeholder={id} />
        <Row label="Runs" help="One action or one tree, again and again for as long as it is in this state.">
          <ButtonRow>
            {tree !== undefined && <span className="list-row">A tree, or instead</span>}
            <Button onClick={() => attempt(chooseAction)}>
              {action && tree === undefined ? `${labelOf(action)}…` : 'An action…'}
            </Button>
            {tree === undefined && <Button onClick={() => run('sequence')}>Make it a tree</Button>}
          </ButtonRow>
        </Row>
        {action && tree === undefined && <CallForm binding={bindAction(action)} />}
        {!action && tree === undefined && <Hint>It runs nothing, so the NPC stands.</Hint>}
      </fieldset>
      <ButtonRow>
        {tree !== undefined && <CommandButton id="brain.part.open" primary />}
        {startOf(brain.graph) !== id && <CommandButton id="brain.part.start" label="Start here" />}
        <CommandButton id="brain.part.break" label="Break here" />
      </ButtonRow>
      <fieldset disabled={!brain.canEdit}>
        <Exits brain={brain} card={id} />
      </fieldset>
    </>
  );
}
