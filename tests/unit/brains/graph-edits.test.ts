import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { BUILT_IN_BRAINS } from '#shared/kinds/built-in-minds.ts';
import { compileBrain } from '#shared/sim/npcs/brains/compile.ts';
import type { BrainGraph } from '#shared/sim/npcs/brains/graph.ts';
import { validateBrain } from '#shared/sim/npcs/brains/validate.ts';
import { entryOf } from '#shared/sim/npcs/library/index.ts';
import { NODE_SIZE, STATE_WIDTH, stateHeight } from '../../../renderer/brains/model/boxes.ts';
import { addFragment, fragmentOf } from '../../../renderer/brains/model/fragments.ts';
import * as machine from '../../../renderer/brains/model/machine-edits.ts';
import {
  ANY_STATE,
  nodesShownWith,
  partIdMaker,
  TREE_TOP,
  withAdded,
} from '../../../renderer/brains/model/parts.ts';
import { tidyAll, withPlaces } from '../../../renderer/brains/model/placing.ts';
import * as trees from '../../../renderer/brains/model/tree-edits.ts';
import { causeOf } from '../../../renderer/brains/model/wording.ts';

const GUARD = BUILT_IN_BRAINS.get('guard')!.graph;

const overlapping = (boxes: number[][]) =>
  boxes.filter(([x, y, width, height], index) =>
    boxes
      .slice(0, index)
      .some(
        (other) =>
          x < other[0] + other[2] && other[0] < x + width && y < other[1] + other[3] && other[1] < y + height,
      ),
  );

describe('edits of a graph', () => {
  it('never leave a missing part, a loop or an id that is used twice', () => {
    const random = seededRandom(7);
    const any = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
    const types = ['sequence', 'selector', 'inverter', 'wait', 'shoot'];
    for (let trial = 0; trial < 30; trial++) {
      let graph = tidyAll(GUARD);
      for (let step = 0; step < 25 && graph.states; step++) {
        const state = any(graph.states).id;
        const other = any(graph.states).id;
        const shown = nodesShownWith(graph, state).map(({ id }) => id);
        const [node, parent] = [any(shown), any([TREE_TOP, ...shown])];
        const added = { id: partIdMaker(graph)('node'), type: any(types) };
        graph = any<() => BrainGraph>([
          () => machine.addState(graph, entryOf('selector')!, [0, 0]).graph,
          () => machine.addTransition(graph, any([ANY_STATE, state]), other).graph,
          () => machine.removeFromMachine(graph, new Set([state])),
          () => machine.withStateRunning(graph, state, entryOf(any(types))),
          () => addFragment(graph, fragmentOf(graph, new Set([state, other]))).graph,
          () => trees.hang(withAdded(graph, 'nodes', added), state, added.id, node),
          () => (node ? trees.wrap(graph, node, { ...added, type: 'repeat' }) : graph),
          () => (trees.canAdopt(graph, parent, node) ? trees.adopt(graph, state, parent, node) : graph),
          () => (node ? trees.removeNodes(graph, [node]) : graph),
        ])();
        const faults = validateBrain(graph).map(({ message }) => message);
        expect(
          faults.filter((fault) => /not there|not a state|twice|under itself|cannot have|both/.test(fault)),
        ).toEqual([]);
      }
    }
  });

  it('paste states as they were laid out: clear of every card, and after a cut where they were', () => {
    const graph = tidyAll(GUARD);
    const chosen = new Set(graph.states!.slice(1, 5).map(({ id }) => id));
    const fragment = fragmentOf(graph, chosen);
    const places = (of: BrainGraph) => of.states!.slice(-chosen.size).map(({ at }) => at!);
    const layout = (of: BrainGraph) => places(of).map(([x, y], _, [first]) => [x - first[0], y - first[1]]);
    let grown = graph;
    for (let round = 0; round < 3; round++) {
      grown = addFragment(grown, fragment).graph;
      expect(layout(grown)).toEqual(layout(fragment));
    }
    const cards = [...grown.states!, { id: ANY_STATE, at: grown.anyAt }];
    expect(overlapping(cards.map(({ id, at }) => [...at!, STATE_WIDTH, stateHeight(grown, id)]))).toEqual([]);
    expect(places(addFragment(machine.removeFromMachine(graph, chosen), fragment).graph)).toEqual(
      places(fragment),
    );
  });

  it('take a tree away with its state, unless another state runs it too', () => {
    const without = (graph: BrainGraph) =>
      machine.removeFromMachine(graph, new Set(['attack'])).nodes!.map(({ id }) => id);
    expect(without(GUARD)).not.toContain('fight');
    expect(without(GUARD)).toContain('check');
    expect(without(withAdded(GUARD, 'states', { id: 'twin', tree: 'fight' }))).toContain('fight');
  });

  it('put a node after a lone leaf by making a sequence of the two', () => {
    const nodes = [
      { id: 'first', type: 'wait' },
      { id: 'second', type: 'shoot' },
    ];
    const graph = trees.hang({ nodes }, undefined, 'second', 'first');
    expect(graph.nodes!.find(({ id }) => id === graph.start)).toMatchObject({
      type: 'sequence',
      children: ['first', 'second'],
    });
  });
});

describe('tidying', () => {
  it.each([...BUILT_IN_BRAINS.values()])(
    'gives each card of $name room, and changes nothing that runs',
    (brain) => {
      const graph = tidyAll(brain.graph);
      const states = graph.states ?? [];
      const cards = states.length > 0 ? [...states, { id: ANY_STATE, at: graph.anyAt }] : [];
      expect(overlapping(cards.map(({ id, at }) => [...at!, STATE_WIDTH, stateHeight(graph, id)]))).toEqual(
        [],
      );
      for (const owner of states.length > 0 ? states.map(({ id }) => id) : [undefined])
        expect(
          overlapping(
            nodesShownWith(graph, owner).map(({ at }) => [...at!, NODE_SIZE.width, NODE_SIZE.height]),
          ),
        ).toEqual([]);
      expect(compileBrain({ ...brain, graph })).toEqual(compileBrain(brain));
    },
  );

  it('finds places in a graph that has none, even one that loops', () => {
    const nodes = [
      { id: 'a', type: 'sequence', children: ['b', 'gone'] },
      { id: 'b', type: 'repeat', children: ['a'] },
    ];
    const graph = withPlaces({
      states: [{ id: '__proto__', tree: 'a' }],
      transitions: [{ id: 't', to: 'gone' }],
      nodes,
    });
    const places = [graph.anyAt, ...[...graph.states!, ...graph.nodes!].map(({ at }) => at)];
    expect(places.flat().every(Number.isFinite)).toBe(true);
  });
});

it('words a transition briefly', () => {
  const when = [
    { type: 'done' },
    { type: 'has-target', not: true },
    { type: 'alert', args: { level: 'alerted' }, not: true },
  ];
  expect(causeOf({ id: 't', to: 's', when, after: 2 })).toBe(
    'done, no target, alert below alerted, after 2 s',
  );
  expect(causeOf({ id: 't', to: 's' })).toBe('at once');
});
