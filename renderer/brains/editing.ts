// The one way that a graph is changed: as a transaction on its brain object.
import type { BrainGraph } from '#shared/sim/npcs/brains/graph.ts';
import { type Binding, bindPart, bindToLevel, type Change } from '../pages/fields/binding.ts';
import { notify } from '../state/notices.ts';
import { findPart, type Part, type PartList, partsOf, withParts } from './model/parts.ts';
import { tidyTree } from './model/tree-layout.ts';
import { graphOf, openBrain, type OpenBrain } from './state.ts';

/** `what` begins the name of the undo step, as in "Add a state". */
export function bindGraph({ id, name, graph }: OpenBrain, what: string): Binding<BrainGraph> {
  return bindToLevel<BrainGraph>({
    label: `${what} in ${name}`,
    ranges: false,
    values: [graph],
    editOf: (change) => (transaction) =>
      transaction.update([id], (object) => ({ graph: change(graphOf(object)) })),
  });
}

export function bindGraphPart<List extends PartList>(
  brain: OpenBrain,
  list: List,
  part: Part<List>,
  what: string,
): Binding<Part<List>> {
  return bindPart(
    bindGraph(brain, what),
    (graph) => findPart(graph, list, part.id) ?? part,
    (graph, changed) =>
      withParts(
        graph,
        list,
        partsOf(graph, list).map((each) => (each.id === part.id ? changed : each)),
      ),
  );
}

/** The open brain, unless it cannot be changed, in which case the user is told why. */
export function brainToEdit(): OpenBrain | undefined {
  const brain = openBrain();
  if (!brain || brain.canEdit) return brain;
  notify(
    brain.object
      ? `${brain.name} is locked. Unlock it in the outliner.`
      : `${brain.name} is built in. Choose “Edit a copy” to change it.`,
  );
  return undefined;
}

/** A tree is laid out again when its shape changes, so that the picture always shows the order. */
export function reshape(brain: OpenBrain, what: string, change: Change<BrainGraph>): void {
  bindGraph(brain, what).apply((graph) =>
    brain.showsTree ? tidyTree(change(graph), brain.owner) : change(graph),
  );
}
