import { seededRandom } from '#shared/geometry/random.ts';
import { pointAt } from '#shared/geometry/vec3.ts';
import { MeshQueries } from '#shared/nav/mesh-queries.ts';
import { ticksIn } from '#shared/sim/clock.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import type { LevelFlags } from '../../../electron/cli/flags.ts';
import { corpusGround, patroller, pointSource, stageOn, type Ground } from '../populated.ts';
import type { Figure, Suite } from '../suite.ts';

const MINUTES = 10;
const PATROLLERS = 30;
const WANDERERS = 10;
/** The patrols share these, so that they meet. */
const WAYPOINTS = 16;
const STOPS = 4;

const LEVELS: Readonly<Record<string, LevelFlags>> = {
  'dungeon.obj': {},
  'nav_test.obj': {},
  'lqdm2.map': { agentRadius: 0.5, agentHeight: 1.75, agentClimb: 0.6 },
};

export const soakSuite: Suite = {
  name: 'soak',
  title: `${MINUTES} simulated minutes of ${PATROLLERS} patrolling and ${WANDERERS} wandering NPCs`,
  async run() {
    const figures: Figure[] = [];
    for (const [name, flags] of Object.entries(LEVELS)) {
      const ground = await corpusGround(name, flags);
      if (ground)
        figures.push(...soak(ground).map((figure) => ({ ...figure, name: `${name}: ${figure.name}` })));
    }
    return figures;
  },
};

function soak(ground: Ground): Figure[] {
  const simulation = new Simulation(stageOn(ground, population(ground)), 1);
  const { crowd } = simulation;
  const queries = new MeshQueries(simulation.navigator.pathfinder());
  const [offMesh, stuck] = [new Set<number>(), new Set<string>()];
  const arrivals = new Map<string, number>();
  while (simulation.tick < ticksIn(60 * MINUTES)) {
    for (const { type, object } of simulation.step()) {
      if (type === 'stuck') stuck.add(object);
      if (type === 'arrived') arrivals.set(object, (arrivals.get(object) ?? 0) + 1);
    }
    for (let walker = 0; walker < crowd.count; walker++) {
      const position = pointAt(crowd.positions, walker);
      const height = queries.heightAt(position) ?? Infinity;
      if (!(Math.abs(height - position[1]) <= ground.mesh.agent.climb)) offMesh.add(walker);
    }
  }
  const fewest = Math.min(
    ...Array.from({ length: PATROLLERS }, (_, index) => arrivals.get(`guard${index}`) ?? 0),
  );
  return [
    { name: 'ever off the mesh', value: offMesh.size, unit: 'NPCs', atMost: 0 },
    { name: 'ever stuck', value: stuck.size, unit: 'NPCs', atMost: 0 },
    { name: 'fewest waypoints that a patroller reached', value: fewest, unit: '', atLeast: STOPS },
  ];
}

function population({ mesh }: Ground): object[] {
  const random = seededRandom(1);
  const nextPoint = pointSource(mesh, random);
  const places = Array.from({ length: WAYPOINTS }, nextPoint);
  const patrollers = Array.from({ length: PATROLLERS }, (_, index) => {
    const unused = [...places];
    const stops = Array.from(
      { length: STOPS },
      () => unused.splice(Math.floor(random() * unused.length), 1)[0],
    );
    return patroller(`guard${index}`, nextPoint(), stops, 1.2 + 2 * random());
  });
  const wanderers = Array.from({ length: WANDERERS }, (_, index) => ({
    id: `wanderer${index}`,
    kind: 'npc',
    prefab: 'wanderer',
    position: nextPoint(),
  }));
  return [...patrollers.flat(), ...wanderers];
}
