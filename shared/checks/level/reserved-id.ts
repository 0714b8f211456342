import type { MarkupContext } from '../../level/kind.ts';
import { PLAYER } from '../../sim/inputs.ts';
import type { ObjectCheck } from './level-check.ts';

const ALONE: MarkupContext = { exists: (_id): _id is string => false, agentOf: () => '' };

/** Whatever can be hurt shares the player's events and inputs, so a run could not tell the two apart. */
export const checkReservedId: ObjectCheck = (object, { resolver }) => {
  if (object.id !== PLAYER) return [];
  const given = resolver.kindOf(object).scenario?.(resolver.resolve(object), ALONE);
  if (!given?.npcs && !given?.destructibles) return [];
  const message = `has the id "${PLAYER}", which in a run is the player's. Give it another in the level's file.`;
  return [{ code: 'reserved-id', severity: 'error', message, fixes: [] }];
};
