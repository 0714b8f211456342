import type { Fix } from '#shared/checks/problem.ts';
import { edit } from '../state/document.ts';
import { frameWhenLoaded } from './framing.ts';
import { updateGeometry } from './geometry-sources.ts';

export function applyFix({ label, geometry, set }: Fix): void {
  edit(label, (transaction) => updateGeometry(transaction, geometry, set));
  frameWhenLoaded();
}
