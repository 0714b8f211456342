import { InputError } from '#shared/base/input-error.ts';
import type { Level } from '#shared/level/level.ts';
import type { Agent } from '#shared/nav/agent.ts';
import type { LevelFlags } from './flags.ts';

/** The level as the flags would have it. The chosen agent comes first, and the agent flags change only it. */
export function overrideLevel(level: Level, flags: LevelFlags, file: string): Level {
  const { geometry, agents, bake } = level.settings;
  const { scale, up, flip, asNavmesh, cellSize, cellHeight, tileSize } = flags;
  const chosen = chooseAgent(agents, flags, file);
  const measures = {
    radius: flags.agentRadius,
    height: flags.agentHeight,
    climb: flags.agentClimb,
    slope: flags.agentSlope,
  };
  return {
    ...level,
    settings: {
      ...level.settings,
      geometry: geometry.map((source) => overridden(source, { scale, up, flip, asNavmesh })),
      agents: [overridden(chosen, measures), ...agents.filter((agent) => agent !== chosen)],
      bake: overridden(bake, { cellSize, cellHeight, tileSize }),
    },
  };
}

export function chooseAgent(agents: readonly Agent[], { agent: id }: LevelFlags, file: string): Agent {
  const chosen = id === undefined ? agents[0] : agents.find((agent) => agent.id === id);
  if (chosen) return chosen;
  const known = agents.map((agent) => `"${agent.id}"`).join(', ');
  throw new InputError({ file, reason: `it has no agent "${id}". Its agents: ${known}.` });
}

function overridden<Value extends object>(base: Value, overrides: Partial<Value>): Value {
  return {
    ...base,
    ...Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)),
  };
}
