const MOST_PARENTS = 16;

/** The `parents` of a node's children. Only the nearest are kept, so that deep chains stay cheap. */
export function parentsBelow(parents: readonly string[], name: string): readonly string[] {
  return name ? [...parents, name].slice(-MOST_PARENTS) : parents;
}
