// Which edits a run can take while it goes on.
import { sameValue } from '../../base/values.ts';
import type { Markup } from '../../nav/markup.ts';
import { NO_NPCS, type NpcScenario } from '../npcs/specs.ts';
import type { Scenario } from '../scenario.ts';

interface Contents {
  readonly markup: Markup;
  readonly scenario: Scenario;
}

const TUNABLE = Object.keys(NO_NPCS) as (keyof NpcScenario)[];

/** The lists that a `tune` input must carry to make one like the other. Undefined if none differs. */
export function tuningBetween(before: NpcScenario, after: NpcScenario): Partial<NpcScenario> | undefined {
  const changed = TUNABLE.filter((list) => !sameValue(before[list], after[list]));
  return changed.length > 0 ? Object.fromEntries(changed.map((list) => [list, after[list]])) : undefined;
}

/** Whether they differ in what no `tune` input can change. */
export function needsRestart(started: Contents, edited: Contents): boolean {
  return !sameValue(fixedPartOf(started), fixedPartOf(edited));
}

function fixedPartOf({ markup, scenario }: Contents): unknown {
  const untunable = (lists: object): unknown =>
    Object.entries(lists).filter(([list]) => !Object.hasOwn(NO_NPCS, list));
  const starts = scenario.npcs.map(({ id, position, rotation, agent, start }) => [
    id,
    position,
    rotation,
    agent,
    start,
  ]);
  return [untunable(markup), untunable(scenario), starts];
}
