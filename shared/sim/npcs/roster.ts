import { byId } from '../../base/by-id.ts';
import { type Agent, DEFAULT_AGENT } from '../../nav/agent.ts';
import type { GroupMarkup, WaypointMarkup } from '../../nav/markup.ts';
import type { Stage } from '../scenario.ts';
import type { BrainSpec } from './brains/graph.ts';
import { findFaction, type Stance, stanceBetween } from './factions.ts';
import type { Mind } from './mind.ts';
import type { Character, NpcScenario, NpcSpec, SpawnerSpec, WeaponSpec } from './specs.ts';

/** The side of those with no faction. */
const NO_SIDE = 0;

/** A scenario made ready for looking things up. It never changes: tuning makes another. */
export class Roster {
  readonly scenario: NpcScenario;
  readonly waypoints: ReadonlyMap<string, WaypointMarkup>;
  readonly groups: ReadonlyMap<string, GroupMarkup>;
  /** Whether each side has any that is hostile to it. */
  readonly hasEnemies: readonly boolean[];
  private readonly stage: Stage;
  private readonly npcs: ReadonlyMap<string, NpcSpec>;
  private readonly spawners: ReadonlyMap<string, SpawnerSpec>;
  readonly brains: ReadonlyMap<string, BrainSpec>;
  readonly weapons: ReadonlyMap<string, WeaponSpec>;
  /** The faction of each side. */
  private readonly factions: readonly (string | undefined)[];
  private readonly stances: readonly (readonly Stance[])[];

  constructor(stage: Stage, scenario: NpcScenario) {
    this.stage = stage;
    this.scenario = scenario;
    this.waypoints = byId(stage.markup.waypoints);
    this.groups = byId(stage.markup.groups);
    this.npcs = byId(scenario.npcs);
    this.spawners = byId(scenario.spawners);
    this.brains = byId(scenario.brains);
    this.weapons = byId(scenario.weapons);
    const characters = [...scenario.npcs, ...scenario.spawners.map(({ character }) => character)];
    this.factions = [...new Set([undefined, ...characters.map(({ faction }) => faction)])];
    this.stances = this.factions.map((own) =>
      this.factions.map((other) => stanceBetween(scenario.factions, own, other)),
    );
    this.hasEnemies = this.stances.map((row) => row.includes('hostile'));
  }

  stance(side: number, otherSide: number): Stance {
    return this.stances[side][otherSide];
  }

  isHostileToPlayer(side: number, faction: string | undefined): boolean {
    if (side === NO_SIDE) return false;
    return !faction || stanceBetween(this.scenario.factions, this.factions[side], faction) === 'hostile';
  }

  colorOf({ faction, color }: Character): string {
    return (faction && findFaction(this.scenario.factions, faction)?.color) || color;
  }

  characterOf({ id, spawner }: Pick<Mind, 'id' | 'spawner'>): Character {
    const character = spawner === undefined ? this.npcs.get(id) : this.spawners.get(spawner)?.character;
    if (!character) throw new RangeError(`The scenario has no NPC "${id}".`);
    return character;
  }

  agentOf(character: Character): Agent {
    const { meshes } = this.stage;
    const mesh = meshes.find(({ agent }) => agent.id === character.agent) ?? meshes.at(0);
    return mesh?.agent ?? DEFAULT_AGENT;
  }

  sideOf({ faction }: Character): number {
    return this.factions.indexOf(faction);
  }
}

/**
 * Lists are replaced, but whatever a living NPC may be made from stays until something takes its id,
 * and an NPC keeps the agent whose mesh it stands on.
 */
export function tunedScenario(before: NpcScenario, changes: Partial<NpcScenario>): NpcScenario {
  const kept = <Item extends { readonly id: string }>(
    old: readonly Item[],
    added: readonly Item[] = [],
  ): Item[] => [...byId([...old, ...added]).values()];
  const npcs = byId(changes.npcs ?? []);
  const spawners = byId(before.spawners);
  const listed = byId(changes.spawners ?? before.spawners);
  const spawnerOf = (spawner: SpawnerSpec): SpawnerSpec => {
    const { agent } = (spawners.get(spawner.id) ?? spawner).character;
    const mostAlive = listed.has(spawner.id) ? spawner.mostAlive : 0;
    return { ...spawner, mostAlive, character: { ...spawner.character, agent } };
  };
  return {
    npcs: before.npcs.map((npc) => ({ ...(npcs.get(npc.id) ?? npc), agent: npc.agent })),
    brains: kept(before.brains, changes.brains),
    scripts: changes.scripts ?? before.scripts,
    weapons: kept(before.weapons, changes.weapons),
    patrols: changes.patrols ?? before.patrols,
    factions: changes.factions ?? before.factions,
    squads: changes.squads ?? before.squads,
    spawners: kept(before.spawners, changes.spawners).map(spawnerOf),
    spawnPoints: changes.spawnPoints ?? before.spawnPoints,
  };
}
