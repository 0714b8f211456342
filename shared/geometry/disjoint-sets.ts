/** Sets of whole numbers that are joined two at a time. A set is known by one of its members, its root. */
export class DisjointSets {
  private readonly parents: Uint32Array;

  constructor(count: number) {
    this.parents = new Uint32Array(count);
    for (let member = 0; member < count; member++) this.parents[member] = member;
  }

  rootOf(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  /** The root of `kept` stays the root. */
  join(kept: number, joined: number): void {
    this.parents[this.rootOf(joined)] = this.rootOf(kept);
  }
}
