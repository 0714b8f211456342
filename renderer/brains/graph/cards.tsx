import { type EdgeProps, Handle, type NodeProps, Position } from '@xyflow/react';
import { Asterisk, CirclePause, CircleX, Flag, GitFork, Play, TriangleAlert } from 'lucide-react';
import { createContext, type ReactElement, use } from 'react';
import { type BrainGraph, startOf, type Transition } from '#shared/sim/npcs/brains/graph.ts';
import { usePlay } from '../../play/store.ts';
import { breaksOn } from '../breakpoints.ts';
import { EntryIcon } from '../EntryIcon.tsx';
import { useThinker } from '../live.ts';
import { ANY_STATE, exitsOf, findPart, looseNodesOf, parentOf, subtreesOf } from '../model/parts.ts';
import { isBranch } from '../model/tree-edits.ts';
import {
  argumentsOf,
  callInWords,
  causeOf,
  labelOf,
  nodeName,
  stateName,
  transitionName,
} from '../model/wording.ts';
import { pick } from '../navigation.ts';
import { type OpenBrain, problemsOf, useBrainEditor } from '../state.ts';
import { type Card, flowId, type Line, partOfFlowId } from './flow.ts';

export const ShownBrain = createContext<Pick<OpenBrain, 'id' | 'graph' | 'owner'>>({
  id: '',
  graph: {},
  owner: undefined,
});

function useIsActive(part: string): boolean {
  const { id } = use(ShownBrain);
  return useThinker(({ brain, active }) => brain === id && active.includes(part));
}

function hover(hovered: string | undefined): void {
  useBrainEditor.setState({ hovered });
}

function Faults({ graph, parts }: { graph: BrainGraph; parts: readonly string[] }): ReactElement | null {
  const problems = problemsOf(graph).filter(({ at }) => at !== undefined && parts.includes(at));
  if (problems.length === 0) return null;
  const [{ severity }] = problems;
  const words = problems.map(({ message }) => message).join(' ');
  return (
    <span role="img" className="brain-fault" data-severity={severity} aria-label={words} data-tip={words}>
      {severity === 'error' ? <CircleX aria-hidden /> : <TriangleAlert aria-hidden />}
    </span>
  );
}

/** Every line needs a handle at each end, though only the one that is dragged from is seen. */
function Handles({ canLead }: { canLead: boolean }): ReactElement {
  return (
    <>
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <Handle type="source" position={Position.Right} isConnectable={canLead} isConnectableEnd={false} />
    </>
  );
}

function ExitRow({ transition }: { transition: Transition }): ReactElement {
  const { graph } = use(ShownBrain);
  const { id, to } = transition;
  const isPicked = useBrainEditor(({ picked }) => picked.has(id));
  const isHovered = useBrainEditor(({ hovered }) => hovered === id);
  const words = `${transitionName(graph, transition)}: ${causeOf(transition)}`;
  return (
    <button
      type="button"
      className="brain-exit"
      aria-label={words}
      aria-pressed={isPicked}
      data-part={flowId(id)}
      data-hovered={isHovered}
      data-tip={words}
      onPointerEnter={() => hover(id)}
      onPointerLeave={() => hover(undefined)}
      onClick={(event) => {
        event.stopPropagation();
        pick([id]);
      }}
    >
      <Faults graph={graph} parts={[id]} />
      <span className="grow muted">{causeOf(transition)}</span>
      <span className="brain-exit-to">→ {stateName(graph, to)}</span>
    </button>
  );
}

export function StateCard({ data: { part }, isConnectable }: NodeProps<Card>): ReactElement {
  const { graph } = use(ShownBrain);
  const state = findPart(graph, 'states', part);
  const isActive = useIsActive(part);
  const breaks = usePlay(({ breakpoints }) => state !== undefined && breaksOn(breakpoints, state));
  const exits = exitsOf(graph, part);
  const name = stateName(graph, state?.id);
  const runs = state?.action && state.tree === undefined ? callInWords(state.action) : '';
  return (
    <div className="brain-card" data-any={part === ANY_STATE} data-active={isActive}>
      <div className="brain-card-head">
        {!state && <Asterisk aria-hidden />}
        {isActive && <Play role="img" aria-hidden={false} aria-label="Active" className="brain-active" />}
        {part === startOf(graph) && (
          <Flag role="img" aria-hidden={false} aria-label="Start" data-tip="It starts here" />
        )}
        <strong>{name}</strong>
        <span className="grow muted">
          {`${runs} `.startsWith(`${name} `) ? runs.slice(name.length) : runs}
        </span>
        {state?.tree !== undefined && (
          <span className="brain-tree-mark" data-tip="Double-click to open its tree" data-tip-keys="Enter">
            <GitFork aria-hidden /> tree
          </span>
        )}
        {breaks && (
          <CirclePause role="img" aria-hidden={false} aria-label="Breaks here" className="brain-break" />
        )}
        <Faults graph={graph} parts={[part, ...subtreesOf(graph, [state?.tree]).map(({ id }) => id)]} />
      </div>
      {exits.map((transition, index) => (
        <ExitRow key={index} transition={transition} />
      ))}
      {!state && exits.length === 0 && <p className="brain-exit muted">Interrupts every state</p>}
      <Handles canLead={isConnectable} />
    </div>
  );
}

export function NodeCard({ data: { part }, isConnectable }: NodeProps<Card>): ReactElement | null {
  const { graph } = use(ShownBrain);
  const isActive = useIsActive(part);
  const node = findPart(graph, 'nodes', part);
  if (!node) return null;
  const siblings = parentOf(graph, part)?.children ?? [];
  const detail = [node.name && labelOf(node), argumentsOf(node)].filter(Boolean).join(', ');
  return (
    <div
      className="brain-card brain-node"
      data-active={isActive}
      data-loose={looseNodesOf(graph).includes(node)}
    >
      {siblings.length > 1 && <span className="brain-turn">{siblings.indexOf(part) + 1}</span>}
      <EntryIcon type={node.type} />
      <div className="brain-node-words">
        <strong className="grow">{nodeName(node)}</strong>
        {detail && <span className="grow muted">{detail}</span>}
      </div>
      {isActive && <Play role="img" aria-hidden={false} aria-label="Active" className="brain-active" />}
      <Faults graph={graph} parts={[part]} />
      <Handles canLead={isConnectable && isBranch(node)} />
    </div>
  );
}

export function TopCard({ isConnectable }: NodeProps<Card>): ReactElement {
  const { graph, owner } = use(ShownBrain);
  return (
    <div className="brain-card brain-top" data-active={useIsActive(owner ?? '')}>
      <span className="grow">{owner === undefined ? 'start' : stateName(graph, owner)}</span>
      <Handles canLead={isConnectable} />
    </div>
  );
}

export function LineDrawing({ data, source }: EdgeProps<Line>): ReactElement {
  const { part = '', arrow, isFromAny } = data ?? {};
  const isPicked = useBrainEditor(({ picked, hovered }) => picked.has(part) || hovered === part);
  const leavesPicked = useBrainEditor(({ picked }) => picked.has(partOfFlowId(source)));
  const isActive = useIsActive(part);
  return (
    <g
      className="brain-line"
      data-part={flowId(part)}
      data-any={isFromAny}
      data-near={leavesPicked}
      data-picked={isPicked}
      data-active={isActive}
      onPointerEnter={() => hover(part)}
      onPointerLeave={() => hover(undefined)}
      onClick={() => pick([part])}
    >
      <path className="reach" d={arrow?.line} />
      <path className="line" d={arrow?.line} />
      {arrow?.head && <path className="head" d={arrow.head} />}
    </g>
  );
}
