import { messageOf } from '../base/input-error.ts';
import type { TriangleSoup } from '../geometry/soup.ts';
import { EMPTY_SCENARIO, type Scenario, type Stage } from '../sim/scenario.ts';
import { FLOCK_SHAPES } from './flock-shapes.ts';
import { NPC_SHAPES } from './npc-shapes.ts';
import { PackReader } from './pack-reader.ts';
import { PLAYER_SHAPES } from './player-shapes.ts';
import { PROP_SHAPES } from './prop-shapes.ts';
import { readVertices } from './read-meshes.ts';
import { readNavData } from './read-pack.ts';
import { listOf, recordOf, ShapeError, type ShapesOf } from './shapes.ts';

/** As `readPack`, and also what only the simulation needs. */
export function readStage(bytes: Uint8Array, file: string): Stage {
  const pack = new PackReader(bytes, file);
  const data = readNavData(pack);
  const agents = data.meshes.map((mesh) => mesh.agent.id);
  return { ...data, scenario: readScenario(pack, agents), collision: readCollision(pack) };
}

function readCollision(pack: PackReader): TriangleSoup {
  const positions = readVertices(pack.table('CVRT'));
  return { positions, indices: pack.table('CTRI').words(0, 3, positions.length / 3) };
}

function readScenario(pack: PackReader, agents: readonly string[]): Scenario {
  const table = pack.table('SCEN');
  if (table.count === 0) return EMPTY_SCENARIO;
  try {
    // A pack from an earlier version lacks the lists that have been added since.
    const scenario = { ...EMPTY_SCENARIO, ...(JSON.parse(table.text()) as object) };
    for (const [list, shapes] of Object.entries<ShapesOf<object>>({
      ...NPC_SHAPES,
      ...PROP_SHAPES,
      ...FLOCK_SHAPES,
      ...PLAYER_SHAPES,
    })) {
      listOf(recordOf(shapes))(scenario[list as keyof Scenario], list);
    }
    for (const { agent } of [...scenario.npcs, ...scenario.spawners.map(({ character }) => character)]) {
      if (!agents.includes(agent)) throw new ShapeError(`there is no mesh for the agent "${agent}"`);
    }
    return scenario;
  } catch (error) {
    if (error instanceof ShapeError || error instanceof SyntaxError) throw table.damaged(messageOf(error));
    throw error;
  }
}
