import '@xyflow/react/dist/base.css';
import {
  Background,
  ConnectionLineType,
  type OnNodesChange,
  ReactFlow,
  ReactFlowProvider,
  SelectionMode,
} from '@xyflow/react';
import { type KeyboardEvent, type MouseEvent, type ReactElement, useMemo } from 'react';
import { action, openContextMenu } from '../../commands/context-menus.ts';
import { items } from '../../commands/menus.ts';
import { attempt } from '../../state/notices.ts';
import { addPart } from '../actions.ts';
import { findPart, TREE_TOP } from '../model/parts.ts';
import { closeTree, focusGraph, openTree, pick } from '../navigation.ts';
import { type OpenBrain, useBrainEditor } from '../state.ts';
import { LineDrawing, NodeCard, ShownBrain, StateCard, TopCard } from './cards.tsx';
import { type Card, type Line, machineFlow, partOfFlowId, treeFlow } from './flow.ts';
import { LEAST_ZOOM, useFraming } from './use-framing.ts';
import { useGestures, usePlaceOf } from './use-gestures.ts';

const CARD_TYPES = { state: StateCard, node: NodeCard, top: TopCard };
const LINE_TYPES = { line: LineDrawing };
const PANNING_BUTTONS = [1, 2];
const ADDING_KEYS = ['Shift', 'Control', 'Meta'];

function partUnder(target: EventTarget): string | undefined {
  const data = (target as Element).closest<HTMLElement>('[data-part], .react-flow__node')?.dataset;
  const id = data?.part ?? data?.id;
  return id === undefined ? undefined : partOfFlowId(id);
}

/** Tab goes from part to part, and picks each. */
function pickTabbedTo({ key, target }: KeyboardEvent): void {
  const part = partUnder(target);
  if (key === 'Tab' && part !== undefined) pick([part]);
}

function Canvas({ brain }: { brain: OpenBrain }): ReactElement {
  const { id, graph, owner, showsTree, canEdit } = brain;
  const picked = useBrainEditor((editor) => editor.picked);
  const hasFocus = useBrainEditor((editor) => editor.hasFocus);
  const shown = useMemo(() => ({ id, graph, owner }), [id, graph, owner]);
  const { cards, lines } = useMemo(
    () => (showsTree ? treeFlow(graph, owner) : machineFlow(graph)),
    [graph, owner, showsTree],
  );
  const nodes = useMemo(
    () => cards.map((card) => ({ ...card, selected: picked.has(card.data.part) })),
    [cards, picked],
  );
  const gestures = useGestures(brain);
  const placeOf = usePlaceOf();
  useFraming(cards, JSON.stringify([id, owner]));

  const followSelection: OnNodesChange<Card> = (changes) => {
    const selections = changes.getByType('select');
    if (selections.length === 0) return;
    const now = [...useBrainEditor.getState().picked];
    const ids = new Set(now.filter((part) => !findPart(graph, 'transitions', part)));
    for (const change of selections) {
      if (change.selected) ids.add(partOfFlowId(change.id));
      else ids.delete(partOfFlowId(change.id));
    }
    pick(ids);
  };
  const openOrAdd = (event: MouseEvent): void => {
    const part = partUnder(event.target);
    if (part === undefined) attempt(() => addPart({ at: placeOf(event) }));
    else if (part === TREE_TOP) closeTree();
    else if (findPart(graph, 'states', part)?.tree !== undefined) openTree(part);
  };
  const showPartMenu = (event: MouseEvent): void => {
    const part = partUnder(event.target);
    if (part === undefined) return;
    if (!picked.has(part)) pick([part]);
    openContextMenu(event, items('brain.part.', '-', 'edit.copy', 'edit.duplicate', 'edit.delete'));
  };
  const showPaneMenu = (event: MouseEvent | globalThis.MouseEvent): void => {
    const at = placeOf(event);
    openContextMenu(event, [
      action('Add here…', () => addPart({ at })),
      ...items('edit.paste', '-', 'view.frame-all', 'brain.view.'),
    ]);
  };

  return (
    <div
      className="brain-canvas"
      role="group"
      aria-label={`Graph of ${brain.name}`}
      tabIndex={0}
      data-has-keys={hasFocus}
      onKeyUp={pickTabbedTo}
      onDoubleClick={openOrAdd}
      onContextMenu={showPartMenu}
    >
      <ShownBrain value={shown}>
        <ReactFlow<Card, Line>
          {...gestures}
          nodes={nodes}
          edges={lines}
          nodeTypes={CARD_TYPES}
          edgeTypes={LINE_TYPES}
          onNodesChange={followSelection}
          onPaneClick={() => {
            pick([]);
            focusGraph();
          }}
          onPaneContextMenu={showPaneMenu}
          nodesDraggable={canEdit}
          nodesConnectable={canEdit}
          edgesFocusable={false}
          elevateEdgesOnSelect={false}
          connectOnClick={false}
          connectionLineType={ConnectionLineType.Straight}
          // The app's own commands have the keys.
          disableKeyboardA11y
          deleteKeyCode={null}
          selectionKeyCode={null}
          panActivationKeyCode={null}
          multiSelectionKeyCode={ADDING_KEYS}
          selectionOnDrag
          selectionMode={SelectionMode.Partial}
          panOnDrag={PANNING_BUTTONS}
          zoomOnDoubleClick={false}
          minZoom={LEAST_ZOOM}
          forceColorMode="dark"
          proOptions={{ hideAttribution: true }}
        >
          <Background gap={20} />
        </ReactFlow>
      </ShownBrain>
    </div>
  );
}

/** It and React Flow are loaded when a brain is first opened. */
export default function GraphCanvas({ brain }: { readonly brain: OpenBrain }): ReactElement {
  return (
    <ReactFlowProvider>
      <Canvas brain={brain} />
    </ReactFlowProvider>
  );
}
