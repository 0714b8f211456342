const TOKEN = /\s*((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[-+*/()])/giy;

/** The value of a sum such as "2 * (1.5 + 1)"; NaN if it is not one. */
export function evaluate(text: string): number {
  const matches = [...text.matchAll(TOKEN)];
  if (matches.map((match) => match[0]).join('') !== text.trimEnd()) return NaN;
  const tokens = matches.map((match) => match[1]);
  const take = (sign: string): boolean => tokens[0] === sign && tokens.shift() !== undefined;

  function factor(): number {
    if (take('-')) return -factor();
    if (take('+')) return factor();
    if (!take('(')) return Number(tokens.shift());
    const inside = sum();
    return take(')') ? inside : NaN;
  }
  function product(): number {
    let value = factor();
    for (;;) {
      if (take('*')) value *= factor();
      else if (take('/')) value /= factor();
      else return value;
    }
  }
  function sum(): number {
    let value = product();
    for (;;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }

  const value = sum();
  return tokens.length === 0 ? value : NaN;
}
