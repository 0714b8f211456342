import { withChanges } from '../base/values.ts';
import { idMaker } from '../level/object-index.ts';
import type { Transaction } from '../level/transaction.ts';
import type { AddFix, Fix } from './problem.ts';

/** Returns the ids of the objects that it added. What a fix names but is gone by now is passed over. */
export function applyFix(transaction: Transaction, fix: Fix): string[] {
  const { geometry, agents, bake } = transaction.level.settings;
  switch (fix.type) {
    case 'add':
      return addObjects(transaction, fix);
    case 'geometry':
      transaction.updateSettings({
        geometry: geometry.map((source, index) =>
          index === fix.geometry ? withChanges(source, fix.set) : source,
        ),
      });
      break;
    case 'agent':
      transaction.updateSettings({
        agents: agents.map((agent) => (agent.id === fix.agent ? { ...agent, ...fix.set } : agent)),
      });
      break;
    case 'bake':
      transaction.updateSettings({ bake: withChanges(bake, fix.set) });
      break;
    case 'change': {
      const cleared = Object.fromEntries((fix.unset ?? []).map((key) => [key, undefined]));
      transaction.update(fix.objects, { ...cleared, ...fix.set });
      break;
    }
    case 'remove':
      transaction.remove(fix.objects);
      break;
  }
  return [];
}

function addObjects(transaction: Transaction, fix: AddFix): string[] {
  const nextId = idMaker(transaction.level.objects);
  const objects = fix.objects.map((object) => ({ id: nextId(object.kind), ...object }));
  transaction.insert(objects);
  return objects.map((object) => object.id);
}
