/** The words of a name in lower case, each with a space on both sides: "mixamorig:LeftUpLeg" is " mixamorig left up leg ". */
export function wordsOf(name: string): string {
  const words = name.match(/\d+H(?![a-z])|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+|\p{L}+/gu) ?? [];
  return ` ${words.join(' ').toLowerCase()} `;
}
