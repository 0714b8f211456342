import { ArrowLeft, CircleX, Trash2, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { brain as BRAIN } from '#shared/kinds/brain.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { deleteObjects } from '../../actions/objects.ts';
import { useCharacters } from '../../ai/characters.ts';
import { CommandButton, CommandIconButton } from '../../commands/CommandButton.tsx';
import { FieldRow } from '../../pages/fields/FieldEditor.tsx';
import { bindCommonKey, bindField } from '../../pages/fields/level-bindings.ts';
import { TextEditor } from '../../pages/fields/simple-editors.tsx';
import { useSession } from '../../state/session.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ButtonRow, Hint, Row, Section } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { giveBrain } from '../brains.ts';
import { ANY_STATE, findPart } from '../model/parts.ts';
import { goToPart, pick } from '../navigation.ts';
import { type OpenBrain, pickedIn, problemsOf, useBrainEditor, useOpenBrain } from '../state.ts';
import { BrainList } from './BrainList.tsx';
import { NodeForm } from './NodeForm.tsx';
import { Exits, StateForm } from './StateForm.tsx';
import { TransitionForm } from './TransitionForm.tsx';

interface BrainProps {
  readonly brain: OpenBrain;
}

function GiveRow({ brain }: BrainProps): ReactElement {
  const others = useCharacters().filter((character) => character.brain !== brain.id);
  const options = others.map((other) => ({ value: other.id, label: displayName(other) }));
  return (
    <Row label="Give it to" help="Each NPC and spawner also has a Brain field, on the NPCs page.">
      <Select
        label="Give it to"
        value={undefined}
        placeholder="An NPC or a spawner…"
        disabled={options.length === 0}
        options={options}
        onChange={(id) => giveBrain(brain.id, [id])}
      />
    </Row>
  );
}

function OwnBrain({ brain, object }: BrainProps & { object: LevelObject }): ReactElement {
  const { blackboard } = BRAIN.fields;
  const actions = (
    <>
      <CommandIconButton id="brain.new.copy" />
      <IconButton icon={Trash2} label="Delete the brain" onClick={() => deleteObjects('Delete', [object])} />
    </>
  );
  return (
    <Section title="Brain" actions={actions}>
      <fieldset key={object.id} disabled={!brain.canEdit}>
        <Row label="Name" help={`Your game finds it by its id: ${object.id}`}>
          <TextEditor label="Name" binding={bindCommonKey([object], 'name')} placeholder={object.id} />
        </Row>
        <GiveRow brain={brain} />
        <FieldRow field={blackboard} binding={bindField([object], 'blackboard', blackboard.label)} />
      </fieldset>
      <Hint>
        {brain.showsTree
          ? 'Pick a node and add to it. Drag a node up or down to change its turn, or from its dot to give it a child.'
          : 'Double-click empty space to add a state. Drag from the dot on a state to another for a transition.'}
      </Hint>
    </Section>
  );
}

function WholeBrain({ brain }: BrainProps): ReactElement {
  if (brain.object) return <OwnBrain brain={brain} object={brain.object} />;
  return (
    <Section title="Brain">
      <Hint>
        {brain.name} is built in. A copy of it in this level can be edited, and its NPCs then use that.
      </Hint>
      <GiveRow brain={brain} />
    </Section>
  );
}

function formOf(brain: OpenBrain, ids: readonly string[]): [title: string, form: ReactElement] {
  const id = ids.length === 1 ? ids[0] : undefined;
  const state = findPart(brain.graph, 'states', id);
  if (state) return ['State', <StateForm key={id} brain={brain} state={state} />];
  const transition = findPart(brain.graph, 'transitions', id);
  if (transition) return ['Transition', <TransitionForm key={id} brain={brain} transition={transition} />];
  const node = findPart(brain.graph, 'nodes', id);
  if (node) return ['Node', <NodeForm key={id} brain={brain} node={node} />];
  if (ids.length > 0) return [`${ids.length} parts`, <Hint key="many">Pick one to see its settings.</Hint>];
  return [
    'Any state',
    <fieldset key="any" disabled={!brain.canEdit}>
      <Exits brain={brain} card={ANY_STATE} />
    </fieldset>,
  ];
}

function PickedPart({ brain, ids }: BrainProps & { ids: readonly string[] }): ReactElement {
  const [title, form] = formOf(brain, ids);
  const actions = (
    <>
      <IconButton icon={ArrowLeft} label="Back to the brain" shortcut="Esc" onClick={() => pick([])} />
      {brain.canEdit && ['edit.duplicate', 'edit.delete'].map((id) => <CommandIconButton key={id} id={id} />)}
    </>
  );
  return (
    <div className="brain-part" data-brain-editor>
      <Section title={title} actions={actions}>
        {form}
        {!brain.object && (
          <ButtonRow>
            <CommandButton id="brain.new.copy" label="Edit a copy to change it" />
          </ButtonRow>
        )}
      </Section>
    </div>
  );
}

function Problems({ brain }: BrainProps): ReactElement | null {
  const problems = problemsOf(brain.graph);
  if (problems.length === 0) return null;
  return (
    <div className="brain-problems" data-brain-editor>
      <Section title="Problems in this brain">
        {problems.map(({ at, severity, message }, index) => (
          <button
            key={index}
            type="button"
            className="list-button"
            onClick={() => (at === undefined ? pick([]) : goToPart(at))}
          >
            <span role="img" className="brain-fault" data-severity={severity} aria-label={severity}>
              {severity === 'error' ? <CircleX aria-hidden /> : <TriangleAlert aria-hidden />}
            </span>
            {message}
          </button>
        ))}
      </Section>
    </div>
  );
}

export function BrainsPage(): ReactElement {
  const brain = useOpenBrain();
  const picked = useBrainEditor((editor) => editor.picked);
  // Out of sight of its graph, a part's buttons and keys would be the level's.
  const showsGraph = useSession((session) => session.bottomTab === 'brain');
  if (!brain) {
    return (
      <>
        <BrainList />
        <Section title="Brain">
          <Hint>{BRAIN.help} Choose one above to see its graph.</Hint>
        </Section>
      </>
    );
  }
  const ids = pickedIn(brain, picked);
  const hasPart = showsGraph && (ids.length > 0 || picked.has(ANY_STATE));
  return (
    <>
      {!hasPart && <BrainList />}
      {hasPart ? <PickedPart brain={brain} ids={ids} /> : <WholeBrain brain={brain} />}
      <Problems brain={brain} />
    </>
  );
}
