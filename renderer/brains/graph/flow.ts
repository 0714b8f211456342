// From a graph to the cards and lines that React Flow draws.
import type { Edge, Node } from '@xyflow/react';
import { type BrainGraph, type GraphPoint } from '#shared/sim/npcs/brains/graph.ts';
import { type Arrow, branchLine, transitionArrow } from '../model/arrows.ts';
import { type Box, NODE_SIZE, stateBox } from '../model/boxes.ts';
import { ANY_STATE, nodesShownWith, partsOf, rootOf, TREE_TOP, type TreeOwner } from '../model/parts.ts';
import { nodeName, stateName } from '../model/wording.ts';

export type Card = Node<{ part: string }>;
/** `part` is the transition, or the child that the line leads to. */
export type Line = Edge<{ part: string; arrow: Arrow; isFromAny?: boolean }>;

export interface Flow {
  readonly cards: readonly Card[];
  readonly lines: Line[];
}

const TOP_SIZE = { width: 92, height: 24 };
const TOP_GAP = 28;

/** React Flow writes ids into selectors, where a user's quotes would not do. */
export function flowId(part: string): string {
  return encodeURIComponent(part);
}

export function partOfFlowId(id: string): string {
  return decodeURIComponent(id);
}

function cardOf(type: string, part: string, ariaLabel: string, { x, y, width, height }: Box): Card {
  const size = { width, height };
  return { id: flowId(part), type, ariaLabel, position: { x, y }, ...size, measured: size, data: { part } };
}

function lineOf(id: string, from: string, to: string, data: Line['data']): Line {
  return {
    id,
    type: 'line',
    source: flowId(from),
    target: flowId(to),
    selectable: false,
    domAttributes: { 'aria-hidden': true },
    data,
  };
}

export function machineFlow(graph: BrainGraph): Flow {
  const boxOf = (id: string, at?: GraphPoint): [string, Box] => [id, stateBox(graph, id, at)];
  const boxes = new Map([
    ...partsOf(graph, 'states').map(({ id, at }) => boxOf(id, at)),
    boxOf(ANY_STATE, graph.anyAt),
  ]);
  const transitions = partsOf(graph, 'transitions');
  const lines = transitions.flatMap(({ id, from, to }, index) => {
    const [start, end] = [boxes.get(from ?? ANY_STATE), boxes.get(to)];
    if (!start || !end) return [];
    const lane = transitions.slice(0, index).filter((other) => other.from === from && other.to === to).length;
    const arrow = transitionArrow(start, end, [...boxes.values()], lane);
    return lineOf(`${flowId(id)}/${index}`, from ?? ANY_STATE, to, {
      part: id,
      arrow,
      isFromAny: from === undefined,
    });
  });
  const cards = [...boxes].map(([id, box]) =>
    cardOf('state', id, id === ANY_STATE ? 'Any state' : `State ${stateName(graph, id)}`, box),
  );
  return { cards, lines };
}

export function treeFlow(graph: BrainGraph, owner: TreeOwner): Flow {
  const nodes = [...new Map(nodesShownWith(graph, owner).map((node) => [node.id, node])).values()];
  const boxAt = ([x, y]: GraphPoint = [0, 0]): Box => ({ x, y, ...NODE_SIZE });
  const root = rootOf(graph, owner);
  const { x, y } = boxAt(root?.at);
  const top = {
    x: x - TOP_SIZE.width - TOP_GAP,
    y: y + (NODE_SIZE.height - TOP_SIZE.height) / 2,
    ...TOP_SIZE,
  };
  const linesFrom = (parent: string, box: Box, children: readonly (string | undefined)[] = []): Line[] =>
    nodes
      .filter(({ id }) => children.includes(id))
      .map(({ id, at }) =>
        lineOf(`${flowId(parent)}/${flowId(id)}`, parent, id, {
          part: id,
          arrow: branchLine(box, boxAt(at)),
        }),
      );
  return {
    cards: [
      {
        ...cardOf('top', TREE_TOP, 'Top of the tree', top),
        draggable: false,
        selectable: false,
        focusable: false,
      },
      ...nodes.map((node) => cardOf('node', node.id, `Node ${nodeName(node)}`, boxAt(node.at))),
    ],
    lines: [
      ...linesFrom(TREE_TOP, top, [root?.id]),
      ...nodes.flatMap(({ id, at, children }) => linesFrom(id, boxAt(at), children)),
    ],
  };
}
