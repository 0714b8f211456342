import { meshOfAgent } from '../../../nav/nav-data.ts';
import type { MeshQueries } from '../../../nav/mesh-queries.ts';
import { isWayBetween } from '../../../search/way-between.ts';
import { groundOf } from '../../npcs/body.ts';
import { COST } from '../limits.ts';
import { api, type ApiFunction, type Context } from './declare.ts';
import { AGENT, MEASURE, PLACE } from './parameters.ts';

const JOURNEY = { from: PLACE, to: PLACE, agent: AGENT };

function groundFor({ world }: Context, agent: string): MeshQueries {
  return groundOf({ world, agent: meshOfAgent(world.stage, agent).agent });
}

export const PATH_FUNCTIONS: readonly ApiFunction[] = [
  api({
    name: 'path.find',
    parameters: JOURNEY,
    returns: '{ length, points }, or nil',
    help: 'The way between two places, with gates and destructibles as they stand now.',
    cost: COST.query,
    run({ world, spend }, { from, to, agent }) {
      const { status, length, points, expanded } = world.navigator.pathfinder(agent).findPath(from, to);
      spend(COST.node * expanded);
      return status === 'found' ? { length, points } : undefined;
    },
  }),
  api({
    name: 'path.can_reach',
    parameters: JOURNEY,
    returns: 'true or false',
    help: 'Whether there is a way. It needs no search.',
    cost: COST.query,
    run: ({ world }, { from, to, agent }) => isWayBetween(world.navigator.pathfinder(agent), from, to),
  }),
  api({
    name: 'path.nearest_point',
    parameters: { place: PLACE, agent: AGENT },
    returns: 'a point, or nil',
    help: 'The nearest open ground, within the height of the agent.',
    cost: COST.query,
    run: ({ world }, { place, agent }) => world.navigator.pathfinder(agent).nearestPoint(place)?.position,
  }),
  api({
    name: 'path.random_point',
    parameters: { around: PLACE, radius: MEASURE, agent: AGENT },
    returns: 'a point, or nil',
    help: 'Somewhere within a radius that can be walked to from there.',
    cost: COST.query,
    run(context, { around, radius, agent }) {
      const { world, spend } = context;
      spend(COST.node * Math.min(meshOfAgent(world.stage, agent).polygonCount, Math.ceil(radius * radius)));
      return groundFor(context, agent).randomPoint(around, () => world.random(), radius)?.position;
    },
  }),
  api({
    name: 'path.raycast',
    parameters: JOURNEY,
    returns: '{ hit, position, normal }, or nil off the mesh',
    help: 'Walks straight along the ground until a wall stops it.',
    cost: COST.query,
    run(context, { from, to, agent }) {
      const ray = groundFor(context, agent).raycast(from, to);
      return ray && { hit: ray.hit, position: ray.position, normal: ray.normal };
    },
  }),
];
