import type { LevelCompiler } from '#shared/compile/level-compiler.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { lookOf } from '../state/markers.ts';
import { plainLinesOf } from '../viewport/scene/Sketches.tsx';

/** Works out ahead of time what is kept for each object. Left to the first drawing, thousands would come at once. */
export function prepareObject(object: LevelObject, compiler: LevelCompiler): void {
  const { sketch } = lookOf(object, compiler.resolver);
  if (sketch) plainLinesOf(sketch);
  compiler.prepare(object);
}
