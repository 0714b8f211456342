import type { Estimator } from './estimator.ts';
import { nodeDistance, type PortalGraph } from './portal-graph.ts';

const UNMEASURED = -1;

/** Makes an estimator of metres into one of cost, which allows for cheap ground and for teleports. */
export function asCostBound(graph: PortalGraph, metres: Estimator): Estimator {
  const shortcuts = listShortcuts(graph);
  const isPlain = graph.cheapestGround === 1 && shortcuts.entrances.length === 0;
  return isPlain ? metres : new CostBound(graph, metres, shortcuts);
}

/** The nodes at which the links that are cheaper than any ground can be entered and left. */
interface Shortcuts {
  readonly entrances: number[];
  readonly exits: number[];
}

function listShortcuts({ mesh, firstLinkNode, cheapestGround }: PortalGraph): Shortcuts {
  const shortcuts: Shortcuts = { entrances: [], exits: [] };
  for (const [index, { cost, twoWay }] of mesh.links.entries()) {
    if (cost >= cheapestGround) continue;
    const from = firstLinkNode + 2 * index;
    const to = from + 1;
    shortcuts.entrances.push(...(twoWay ? [from, to] : [from]));
    shortcuts.exits.push(...(twoWay ? [from, to] : [to]));
  }
  return shortcuts;
}

/** A path either takes no shortcut, or has at least to get to the nearest one and from the last to the goal. */
class CostBound implements Estimator {
  private readonly graph: PortalGraph;
  private readonly metres: Estimator;
  private readonly shortcuts: Shortcuts;
  private readonly toShortcut: Float64Array;
  private shortcutToGoal = Infinity;

  constructor(graph: PortalGraph, metres: Estimator, shortcuts: Shortcuts) {
    this.graph = graph;
    this.metres = metres;
    this.shortcuts = shortcuts;
    this.toShortcut = new Float64Array(graph.nodeCount).fill(UNMEASURED);
  }

  aim(): void {
    const { startNode, goalNode } = this.graph;
    this.metres.aim?.();
    this.toShortcut[startNode] = UNMEASURED;
    this.toShortcut[goalNode] = UNMEASURED;
    this.shortcutToGoal = this.nearestOf(this.shortcuts.exits, goalNode);
  }

  estimate(node: number, estimates: Float64Array): void {
    const { toShortcut } = this;
    if (toShortcut[node] === UNMEASURED) toShortcut[node] = this.nearestOf(this.shortcuts.entrances, node);
    this.metres.estimate(node, estimates);
    const leastMetres = Math.min(estimates[node], toShortcut[node] + this.shortcutToGoal);
    estimates[node] = this.graph.cheapestGround * leastMetres;
  }

  private nearestOf(others: readonly number[], node: number): number {
    let nearest = Infinity;
    for (const other of others) nearest = Math.min(nearest, nodeDistance(this.graph.positions, node, other));
    return nearest;
  }
}
