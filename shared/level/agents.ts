// Changes to the list of agents, which objects and export targets name.
import { fieldsOf, kindOf } from './kind.ts';
import { idMaker } from './object-index.ts';
import type { Transaction } from './transaction.ts';

/** `replacement` undefined takes the id out. */
function replaceInObjects(transaction: Transaction, id: string, replacement: string | undefined): void {
  const ids = transaction.level.objects.map((object) => object.id);
  transaction.update(ids, (object) => {
    const changes: Record<string, unknown> = {};
    for (const [key, { type }] of Object.entries(fieldsOf(kindOf(transaction.kinds, object)))) {
      if (type === 'agent' && object[key] === id) changes[key] = replacement;
      if (type !== 'agents' || !Array.isArray(object[key])) continue;
      const agents = (object[key] as string[]).flatMap((each) => (each === id ? (replacement ?? []) : each));
      // An empty list means every agent. What was for this one alone keeps its name, and is reported.
      if (agents.length > 0) changes[key] = agents;
    }
    return changes;
  });
}

/** Adds an agent of the same size as the one at `index`, and gives its id. */
export function addAgentLike(transaction: Transaction, index: number): string {
  const { agents } = transaction.level.settings;
  const id = idMaker(agents)('agent');
  transaction.updateSettings({ agents: [...agents, { ...agents[index], id }] });
  return id;
}

export function renameAgent(transaction: Transaction, from: string, to: string): void {
  const { agents, exports } = transaction.level.settings;
  transaction.updateSettings({
    agents: agents.map((agent) => (agent.id === from ? { ...agent, id: to } : agent)),
    exports: exports.map((target) => (target.agent === from ? { ...target, agent: to } : target)),
  });
  replaceInObjects(transaction, from, to);
}

export function removeAgent(transaction: Transaction, id: string): void {
  transaction.updateSettings({
    agents: transaction.level.settings.agents.filter((agent) => agent.id !== id),
  });
  replaceInObjects(transaction, id, undefined);
}
