import { formatCount } from '../base/text.ts';
import { spellPath } from './json-path.ts';
import { levelSchema } from './level-schema.ts';
import { LEVEL_FORMAT, LEVEL_VERSION, type LevelObject } from './level.ts';
import { LEVEL_LIMITS } from './limits.ts';
import type { Patch } from './patches.ts';
import type { Transaction } from './transaction.ts';

/** Objects never change, so one check of each is enough. A large paste has its own checked ahead, in parts. */
const checked = new WeakSet<LevelObject>();

function objectsWrittenBy(patch: Patch): LevelObject[] {
  if (patch.type === 'replace') return patch.after.map((slot) => slot.object);
  return patch.type === 'insert' ? patch.slots.map((slot) => slot.object) : [];
}

/** A value out of range would save without complaint, and then keep the whole level from opening. */
export function expectLoadable({ patches, level, kinds }: Transaction): void {
  if (level.objects.length > LEVEL_LIMITS.objects) {
    const most = formatCount(LEVEL_LIMITS.objects);
    throw new RangeError(`Nothing was changed, because a level holds at most ${most} objects.`);
  }
  const objects = patches.flatMap(objectsWrittenBy).filter((object) => !checked.has(object));
  const settings = patches.some((patch) => patch.type === 'settings') ? level.settings : {};
  const written = { ...settings, format: LEVEL_FORMAT, version: LEVEL_VERSION, objects };
  const issue = levelSchema(kinds).safeParse(written).error?.issues[0];
  if (!issue) {
    for (const object of objects) checked.add(object);
    return;
  }
  const path = issue.path.filter((key) => typeof key !== 'symbol');
  const subject =
    path[0] === 'objects'
      ? `${spellPath(path.slice(2))} of "${objects[Number(path[1])].id}"`
      : spellPath(path);
  throw new RangeError(`Nothing was changed, because ${subject} ${issue.message}.`);
}
