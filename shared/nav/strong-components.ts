const UNSEEN = -1;

/**
 * For each node of a directed graph, a number that it shares with just those nodes that it can both reach and
 * be reached from. This is Kosaraju's algorithm, without recursion, since a chain can be of any length.
 */
export function strongComponents(successors: readonly (readonly number[])[]): Int32Array {
  const predecessors = successors.map((): number[] => []);
  for (const [node, nextNodes] of successors.entries()) {
    for (const next of nextNodes) predecessors[next].push(node);
  }

  const components = new Int32Array(successors.length).fill(UNSEEN);
  for (const root of finishingOrder(successors).reverse()) {
    if (components[root] !== UNSEEN) continue;
    components[root] = root;
    const pending = [root];
    for (const node of pending) {
      for (const previous of predecessors[node]) {
        if (components[previous] !== UNSEEN) continue;
        components[previous] = root;
        pending.push(previous);
      }
    }
  }
  return components;
}

/** The nodes in the order in which a depth-first search leaves them. */
function finishingOrder(successors: readonly (readonly number[])[]): number[] {
  const order: number[] = [];
  const edgesTried = new Int32Array(successors.length).fill(UNSEEN);
  for (let root = 0; root < successors.length; root++) {
    if (edgesTried[root] !== UNSEEN) continue;
    edgesTried[root] = 0;
    const trail = [root];
    while (trail.length > 0) {
      const node = trail[trail.length - 1];
      const next = successors[node].at(edgesTried[node]++);
      if (next === undefined) {
        order.push(node);
        trail.pop();
      } else if (edgesTried[next] === UNSEEN) {
        edgesTried[next] = 0;
        trail.push(next);
      }
    }
  }
  return order;
}
