import type { ImportedGeometry } from '../formats/imported-geometry.ts';
import { placeGeometry } from '../formats/place-geometry.ts';
import type { GeometrySource } from '../level/geometry-source.ts';
import type { Agent } from '../nav/agent.ts';
import { checkFacesDown } from './faces-down.ts';
import { checkScale } from './wrong-scale.ts';
import { checkUpAxis } from './wrong-up-axis.ts';

export interface ImportSuggestion {
  readonly scale: number;
  readonly up: 'y' | 'z';
  readonly flip: boolean;
  /** One for each setting that differs from the file's own. */
  readonly reasons: string[];
}

/** The settings under which the file, taken as a whole level, would raise no import problem. */
export function suggestImport(imported: ImportedGeometry, agent: Agent): ImportSuggestion {
  // Messages start with the file's name.
  let source: GeometrySource = { file: 'The model' };
  let placed = placeGeometry(imported, source);
  const reasons: string[] = [];
  // Each check is surer once the one before it is satisfied.
  for (const check of [checkScale, checkUpAxis, checkFacesDown]) {
    const problem = check({ geometry: [placed], otherSolids: [], agent }).at(0);
    const fix = problem?.fixes[0];
    if (!problem || fix?.type !== 'geometry') continue;
    reasons.push(problem.message);
    source = { ...source, ...fix.set };
    placed = placeGeometry(imported, source);
  }
  return { scale: source.scale ?? 1, up: placed.up, flip: source.flip ?? false, reasons };
}
