/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function closestWord(
  word: string,
  candidates: readonly string[],
  mostEdits = Math.min(3, Math.ceil(word.length / 2)),
): string | undefined {
  let closest: string | undefined;
  let fewestEdits = mostEdits + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= fewestEdits) continue;
    const edits = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < fewestEdits) {
      closest = candidate;
      fewestEdits = edits;
    }
  }
  return closest;
}

/** Stricter than `closestWord`, for a word that may well be right: "notes" is no slip for "name". */
export function nearMiss(word: string, candidates: readonly string[]): string | undefined {
  const letters = word.replace(/[\s_-]/g, '');
  if (letters.length < 3) return closestWord(letters, candidates, 0);
  return closestWord(letters, candidates, letters.length < 8 ? 1 : 2);
}

/** A sentence to add to a complaint about `word`, if one of the candidates is like it. */
export function suggesting(word: string, candidates: readonly string[]): string {
  const meant = closestWord(word, candidates);
  return meant ? ` Did you mean "${meant}"?` : '';
}

/** Adding, dropping or changing a letter is one edit, and so is swapping two neighbours. */
function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= from.length; row++) {
    const previous = rows[row - 1];
    const current = [row];
    for (let column = 1; column <= to.length; column++) {
      const substitution = previous[column - 1] + (from[row - 1] === to[column - 1] ? 0 : 1);
      const isSwap =
        row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      const swap = isSwap ? rows[row - 2][column - 2] + 1 : Infinity;
      current.push(Math.min(substitution, swap, previous[column] + 1, current[column - 1] + 1));
    }
    rows.push(current);
  }
  return rows[from.length][to.length];
}
