import { applyFix as applyTo } from '#shared/checks/apply-fix.ts';
import type { Fix } from '#shared/checks/problem.ts';
import { edit } from '../state/document.ts';
import { frameWhenLoaded } from './framing.ts';

export function applyFix(fix: Fix): void {
  edit(fix.label, (transaction) => applyTo(transaction, fix));
  if (fix.type === 'geometry') frameWhenLoaded();
}
