import type { Vec3 } from '../../geometry/vec3.ts';
import type { NpcMarkup } from '../../nav/markup.ts';
import type { GraphId } from '../../search/path-graph.ts';
import type { ScriptSpec } from '../scripts/contract.ts';
import type { Firing } from '../weapons/specs.ts';
import type { BrainSpec } from './brains/graph.ts';

export interface Senses {
  /** Metres. */
  readonly sightRange: number;
  /** Degrees from edge to edge. */
  readonly sightAngle: number;
  /** Multiplies the radius of every noise. */
  readonly hearing: number;
  /** Seconds to be sure of an enemy at half its sight range. */
  readonly reaction: number;
  /** Seconds that it keeps a target which it no longer sees. */
  readonly memory: number;
  /** Seconds for its alert to fall from 1 to 0. */
  readonly calming: number;
}

export interface Movement {
  readonly runSpeed: number;
  readonly acceleration: number;
  readonly turnRate: number;
  readonly separation: number;
  readonly avoidance: number;
  readonly cohesion: number;
}

export type HitLocation = 'head' | 'body' | 'side' | 'arm' | 'leg';

/** Each location has what its damage is multiplied by. */
export interface HitLocations extends Readonly<Record<HitLocation, number>> {
  readonly headKills: boolean;
  /** Shares of its height. */
  readonly headAbove: number;
  readonly legsBelow: number;
  /** Metres a second that a hit to the body or side pushes it by. */
  readonly stagger: number;
  /** What a leg wound multiplies its speed by. */
  readonly limp: number;
  /** What an arm wound multiplies its spread by. */
  readonly shake: number;
  /** Seconds that a wound hinders it. */
  readonly recovery: number;
}

/** What an NPC is, wherever it stands. */
export interface Character extends Omit<NpcMarkup, 'id' | 'name' | 'position' | 'rotation'> {
  readonly color: string;
  readonly health: number;
  /** Ids in the scenario's lists. */
  readonly brain: string;
  readonly weapon?: string;
  readonly squad?: string;
  /** What its paths are found on. Omitted: the mesh. */
  readonly graph?: GraphId;
  /** The damage a second that it does to a destructible in its way. Omitted: it never breaks through. */
  readonly breaking?: number;
  readonly senses: Senses;
  readonly movement: Movement;
  readonly hitLocations: HitLocations;
}

export interface NpcSpec extends NpcMarkup, Character {}

export interface WeaponSpec extends Firing {
  readonly id: string;
  readonly name: string;
  readonly damage: number;
  /** Shots a second within a burst. */
  readonly rate: number;
  readonly range: number;
  /** The most degrees that a shot strays from the aim. */
  readonly spread: number;
  readonly magazine: number;
  /** Seconds. */
  readonly reload: number;
  readonly burst: number;
  /** Seconds between bursts. */
  readonly pause: number;
  /** Metres within which a shot is heard. */
  readonly noise: number;
}

/** How a group is kept manned. Its waypoints are in the markup. */
export interface PatrolSpec {
  readonly id: string;
  readonly priority: number;
  /** Omitted: as many as start on it. */
  readonly manning?: number;
}

/** NPCs and other factions name it by its id or by its name. */
export interface FactionSpec {
  readonly id: string;
  readonly name: string;
  readonly color: string;
  readonly allies: readonly string[];
  readonly neutral: readonly string[];
}

export interface SquadSpec {
  readonly id: string;
  readonly name: string;
  /** The order that it starts with. */
  readonly order?: string;
  /** The waypoint and the group that this order names. */
  readonly goal?: string;
  readonly patrol?: string;
}

export interface SpawnerSpec {
  readonly id: string;
  readonly name: string;
  readonly position: Vec3;
  readonly rotation: number;
  /** How many it makes each time it is set off. */
  readonly count: number;
  /** Seconds. */
  readonly interval: number;
  readonly mostAlive: number;
  readonly atStart: boolean;
  /** Without spawn points, they appear within this many metres of it. */
  readonly radius: number;
  readonly character: Character;
}

export interface SpawnPointSpec {
  readonly id: string;
  readonly position: Vec3;
  readonly rotation: number;
  readonly spawner: string;
}

export interface NpcScenario {
  readonly npcs: readonly NpcSpec[];
  readonly brains: readonly BrainSpec[];
  readonly scripts: readonly ScriptSpec[];
  readonly weapons: readonly WeaponSpec[];
  readonly patrols: readonly PatrolSpec[];
  readonly factions: readonly FactionSpec[];
  readonly squads: readonly SquadSpec[];
  readonly spawners: readonly SpawnerSpec[];
  readonly spawnPoints: readonly SpawnPointSpec[];
}

export const NO_NPCS: NpcScenario = {
  npcs: [],
  brains: [],
  scripts: [],
  weapons: [],
  patrols: [],
  factions: [],
  squads: [],
  spawners: [],
  spawnPoints: [],
};
