import { byId } from '../../base/by-id.ts';
import { memoize } from '../../base/memoize.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { secondsAt } from '../clock.ts';
import { isClimbed, isFlown } from '../traversals.ts';
import type { LinkView } from './contract.ts';
import type { Scene } from './scene.ts';

const linksOf = memoize(({ links }: NavMesh) => byId(links));

function phaseOf(traversal: string, rise: number, progress: number): LinkView['phase'] {
  if (isFlown(traversal)) return progress < 0.5 ? 'take-off' : 'land';
  if (!isClimbed(traversal)) return undefined;
  return rise < 0 ? 'down' : 'up';
}

export function linkViewOf({ walkers, footings, world }: Scene, index: number): LinkView | undefined {
  const { crossing } = walkers[index];
  if (!crossing) return undefined;
  const { link: id, arc, times, startTick } = crossing;
  // An edit may have given it another agent, whose mesh lacks the link.
  const { traversal = 'jump', animation } = linksOf(footings[index].mesh).get(id) ?? {};
  const [from, to] = [arc[0], arc[arc.length - 1]];
  const seconds = times[times.length - 1];
  const progress = Math.min(1, secondsAt(world.tick - startTick) / seconds);
  const phase = phaseOf(traversal, to[1] - from[1], progress);
  return { id, traversal, animation: animation || undefined, phase, from, to, seconds, progress };
}
