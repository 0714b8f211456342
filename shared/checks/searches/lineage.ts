/**
 * Numbers a search tree so that descent is one comparison: `b` is `a` or was reached through it exactly when
 * `firsts[a] <= firsts[b] < firsts[a] + counts[a]`. A shader can then pick out the way back from any node.
 */
export interface Lineage {
  readonly firsts: Uint32Array;
  /** The size of each visit's branch, itself included. */
  readonly counts: Uint32Array;
}

/** A parent comes before its children. A root has −1, and there may be several. */
export function lineageOf(parents: Int32Array): Lineage {
  const counts = new Uint32Array(parents.length).fill(1);
  for (let visit = parents.length - 1; visit >= 0; visit--) {
    if (parents[visit] >= 0) counts[parents[visit]] += counts[visit];
  }
  const firsts = new Uint32Array(parents.length);
  const nextFree = new Uint32Array(parents.length);
  let nextRoot = 0;
  parents.forEach((parent, visit) => {
    firsts[visit] = parent < 0 ? nextRoot : nextFree[parent];
    if (parent < 0) nextRoot += counts[visit];
    else nextFree[parent] += counts[visit];
    nextFree[visit] = firsts[visit] + 1;
  });
  return { firsts, counts };
}
