/** Numbers that are joined into groups, directly or through others. */
class Groups {
  readonly #parents = new Map<number, number>();

  /** The same number for every member of a group. */
  leaderOf(member: number): number {
    let leader = member;
    for (let up = this.#parents.get(leader); up !== undefined; up = this.#parents.get(leader)) {
      const higher = this.#parents.get(up);
      if (higher !== undefined) this.#parents.set(leader, higher);
      leader = up;
    }
    return leader;
  }

  join(members: readonly number[]): void {
    const leader = this.leaderOf(members[0]);
    for (const member of members) {
      const other = this.leaderOf(member);
      if (other !== leader) this.#parents.set(other, leader);
    }
  }
}

/** Sorts items into lists, so that any two that have a vertex in common are in the same one. */
export function groupByVertices<Item>(
  items: readonly Item[],
  verticesOf: (item: Item) => readonly number[],
): Item[][] {
  const groups = new Groups();
  for (const item of items) groups.join(verticesOf(item));
  const lists = new Map<number, Item[]>();
  for (const item of items) {
    const leader = groups.leaderOf(verticesOf(item)[0]);
    const list = lists.get(leader);
    if (list) list.push(item);
    else lists.set(leader, [item]);
  }
  return [...lists.values()];
}
