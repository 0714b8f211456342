import { findMisspeltFields } from '../../level/misspelt-fields.ts';
import type { Problem } from '../problem.ts';
import type { Document } from './level-check.ts';

export function checkSpelling({ level, resolver }: Document): Problem[] {
  const slips = findMisspeltFields(level, resolver.kinds, [...resolver.prefabs.values()]);
  return slips.map(({ object, message }) => ({
    code: 'misspelt-field',
    severity: 'warning',
    message,
    object,
    fixes: [],
  }));
}
