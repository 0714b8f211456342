export interface Token {
  /** As it is written, so a text has its quotes. */
  readonly text: string;
  /** Where it starts in the source. */
  readonly offset: number;
}

const PIECES = [
  /(?:--)?\[(=*)\[[^]*?\]\1\]/,
  /--[^\r\n]*/,
  /"[^"\\]*(?:\\[^][^"\\]*)*"/,
  /'[^'\\]*(?:\\[^][^'\\]*)*'/,
  /[=~<>]=|\.\.|\w+|\S/,
];
const PIECE = new RegExp(PIECES.map(({ source }) => source).join('|'), 'g');

/** The words, texts and signs of Lua that compiles, without its comments. */
export function tokensOf(source: string): Token[] {
  const pieces = Array.from(source.matchAll(PIECE), (match) => ({ text: match[0], offset: match.index }));
  return pieces.filter(({ text }) => !text.startsWith('--'));
}

export function lineOfToken(source: string, { offset }: Token): number {
  return source.slice(0, offset).split(/\r\n?|\n/).length;
}
