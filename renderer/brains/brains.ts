// Making whole brains, and finding who uses them.
import { withChanges } from '#shared/base/values.ts';
import { brain as BRAIN } from '#shared/kinds/brain.ts';
import { BUILT_IN_BRAINS } from '#shared/kinds/built-in-minds.ts';
import { counted } from '#shared/base/text.ts';
import type { BrainGraph } from '#shared/sim/npcs/brains/graph.ts';
import { draftObject } from '../actions/objects.ts';
import { adoptBuiltIn } from '../ai/built-ins.ts';
import { currentCharacters } from '../ai/characters.ts';
import { edit } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { tidyAll } from './model/placing.ts';
import { editBrain } from './navigation.ts';
import { openBrain } from './state.ts';

export function addBrain(graph: BrainGraph, fields: Record<string, unknown> = {}): void {
  const object = draftObject(BRAIN, { ...fields, graph });
  edit('Add a brain', (transaction) => transaction.insert([object]));
  editBrain(object.id);
}

/** The copy of a built-in brain takes its place in the level. That of the level's own is a second brain. */
export function copyOpenBrain(): void {
  const brain = openBrain();
  if (!brain) return;
  const builtIn = BUILT_IN_BRAINS.get(brain.id);
  if (brain.object || !builtIn)
    return addBrain(brain.graph, { name: `${brain.name} copy`, blackboard: brain.object?.blackboard });
  const id = adoptBuiltIn(BRAIN, 'brain', withChanges(builtIn, { graph: tidyAll(builtIn.graph) }));
  editBrain(id);
  const users = currentCharacters().filter((character) => character.brain === id);
  notify(`The level has its own ${brain.name} now, used by ${counted(users.length, 'NPC')}.`);
}

export function giveBrain(id: string, characters: readonly string[]): void {
  edit(`Set brain of ${counted(characters.length, 'NPC')}`, (transaction) =>
    transaction.update(characters, { brain: id }),
  );
}
