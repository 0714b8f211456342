import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TreeNode } from '#shared/sim/npcs/brains/graph.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { attempt } from '../../state/notices.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { ButtonRow, Row } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { Sortable } from '../../ui/Sortable.tsx';
import { connect, moveChild } from '../actions.ts';
import { bindGraphPart, reshape } from '../editing.ts';
import { chooseEntry } from '../EntryPalette.tsx';
import { findPart, nodesShownWith, parentOf, rootOf, TREE_TOP, withPart } from '../model/parts.ts';
import { canAdopt, detach, isBranch } from '../model/tree-edits.ts';
import { labelOf, nodeName } from '../model/wording.ts';
import { pick } from '../navigation.ts';
import type { OpenBrain } from '../state.ts';
import { CallForm, NameRow } from './CallForm.tsx';

interface FormProps {
  readonly brain: OpenBrain;
  readonly node: TreeNode;
}

function Children({ brain, node: { id, children = [] } }: FormProps): ReactElement {
  const names = children.map((child) =>
    nodeName(findPart(brain.graph, 'nodes', child) ?? { id: child, type: `${child} (missing)` }),
  );
  return (
    <Row label="Children, in the order that they run" stacked>
      <Sortable label="Children" names={names} onMove={(from, to) => moveChild(brain, id, from, to)}>
        {(index) => (
          <>
            <button type="button" className="list-button" onClick={() => pick([children[index]])}>
              <span className="muted">{index + 1}</span>
              <span className="grow">{names[index]}</span>
            </button>
            <IconButton
              icon={X}
              label={`Detach ${names[index]}`}
              onClick={() =>
                reshape(brain, 'Detach a node', (graph) =>
                  withPart(graph, 'nodes', id, { children: children.toSpliced(index, 1) }),
                )
              }
            />
          </>
        )}
      </Sortable>
    </Row>
  );
}

function ParentRow({ brain, node: { id } }: FormProps): ReactElement {
  const { graph, owner } = brain;
  const parent = rootOf(graph, owner)?.id === id ? TREE_TOP : parentOf(graph, id)?.id;
  const branches = nodesShownWith(graph, owner).filter(
    (other) => other.id === parent || canAdopt(graph, other.id, id),
  );
  const options = [
    { value: '', label: 'Nothing' },
    { value: TREE_TOP, label: 'The top' },
    ...branches.map((other) => ({ value: other.id, label: other.name || `${labelOf(other)} (${other.id})` })),
  ];
  return (
    <Row label="Under">
      <Select
        label="Under"
        value={parent ?? ''}
        options={options}
        onChange={(chosen) =>
          chosen ? connect(chosen, id) : reshape(brain, 'Detach a node', (now) => detach(now, id))
        }
      />
    </Row>
  );
}

export function NodeForm({ brain, node }: FormProps): ReactElement {
  const what = `Change ${nodeName(node)}`;
  const binding = bindGraphPart(brain, 'nodes', node, what);
  const changeType = async (): Promise<void> => {
    const leaves = node.children?.length ? [] : (['condition', 'action'] as const);
    const entry = await chooseEntry('Change the node to', ['composite', 'decorator', ...leaves]);
    if (!entry || entry.id === node.type) return;
    reshape(brain, what, (graph) => withPart(graph, 'nodes', node.id, { type: entry.id, args: undefined }));
  };
  return (
    <fieldset disabled={!brain.canEdit}>
      <NameRow binding={binding} placeholder={labelOf(node)} />
      <ParentRow brain={brain} node={node} />
      <Row label="Type">
        <Button onClick={() => attempt(changeType)}>{labelOf(node)}…</Button>
      </Row>
      <CallForm binding={binding} />
      {!!node.children?.length && <Children brain={brain} node={node} />}
      <ButtonRow>
        <CommandButton id="brain.part.add" label={isBranch(node) ? 'Add a child…' : 'Add after it…'} />
        <CommandButton id="brain.part.wrap" />
      </ButtonRow>
    </fieldset>
  );
}
