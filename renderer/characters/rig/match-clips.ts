import type { Action } from './actions.ts';
import { wordsOf } from './words.ts';

/** Words that do not make a clip a special case of its action. */
const FILLER =
  /^(\d+|[a-f]|loop|cycle|fwd|forward|in|place|inplace|anim|animation|action|neutral|standing|ranged|1h|react\w*)$/;
/** Unless an action asks for one by name, a clip with such a word is something else. */
const OTHER_THINGS = / (pose|tpose|sit\w*|lie|lying|swim\w*|crawl\w*|block\w*|spell\w*|driving|turn\w*|to) /;
const NOT_UPRIGHT = / (jump\w*|crouch\w*|fall\w*|climb\w*) /;
const NOT_AHEAD = / (back|backwards?|bwd|strafe|strafing|left|right|start|stop) /;

/** Blender puts the armature's name first, and Mixamo its own last. */
function ownWords(name: string): string {
  const sections = name.split('|').filter((section) => !/mixamo\.com|^(base ?)?layer ?\d*$/i.test(section));
  return wordsOf(sections.at(-1) ?? name);
}

function isOtherThing(words: string, { id, type }: Action): boolean {
  if (type !== 'link' && OTHER_THINGS.test(words) && !id.startsWith('hit-')) return true;
  if (type === 'gait' && NOT_AHEAD.test(words)) return true;
  return (type === 'gait' || type === 'stance') && !id.startsWith('crouch') && NOT_UPRIGHT.test(words);
}

/** Those with the fewest words that mean something. */
function plainest(names: readonly string[]): string[] {
  const counts = names.map(
    (name) =>
      ownWords(name)
        .trim()
        .split(' ')
        .filter((word) => !FILLER.test(word)).length,
  );
  const fewest = Math.min(...counts);
  return names.filter((_, index) => counts[index] === fewest);
}

/** The clips for an action. Variants, such as Walking_A and Walking_B, come together. */
export function matchAction(names: readonly string[], action: Action): string[] {
  const usable = names.filter((name) => !isOtherThing(ownWords(name), action));
  const fitting = action.names.map((pattern) => usable.filter((name) => pattern.test(ownWords(name))));
  return plainest(fitting.find((found) => found.length > 0) ?? []);
}

/** For a name that is no action, such as a link's own token: the clip of that name, or those with its words. */
export function matchName(names: readonly string[], wanted: string): string[] {
  if (names.includes(wanted)) return [wanted];
  const words = wordsOf(wanted);
  return words.trim() ? plainest(names.filter((name) => ownWords(name).includes(words))) : [];
}
