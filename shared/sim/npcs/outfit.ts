// What an NPC and its walker are made from.
import type { WalkerSpec } from '../crowd/contract.ts';
import { compileBrain } from './brains/compile.ts';
import type { BrainSpec } from './brains/graph.ts';
import type { Mind } from './mind.ts';
import type { Npc, Outfit } from './npc.ts';
import type { Roster } from './roster.ts';

const NO_BRAIN: BrainSpec = { id: '', name: '', blackboard: {}, graph: {} };

export function outfitOf(roster: Roster, mind: Mind): Outfit {
  const character = roster.characterOf(mind);
  return {
    character,
    agent: roster.agentOf(character),
    brain: compileBrain(roster.brains.get(character.brain) ?? NO_BRAIN),
    weapon: character.weapon === undefined ? undefined : roster.weapons.get(character.weapon),
    side: roster.sideOf(character),
  };
}

export function walkerOf({ troupe, mind, character, agent }: Npc, rotation: number): WalkerSpec {
  const { acceleration, turnRate, separation, avoidance, cohesion } = character.movement;
  const flock = troupe.roster.scenario.squads.findIndex((squad) => squad.id === character.squad);
  return {
    id: mind.id,
    agent: agent.id,
    graph: character.graph,
    position: mind.origin,
    rotation,
    acceleration,
    turnRate,
    steering: { separation, avoidance, cohesion },
    flock: flock < 0 ? undefined : flock,
    breaking: character.breaking,
  };
}
