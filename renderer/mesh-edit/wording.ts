import { counted } from '#shared/base/text.ts';
import type { FlawType } from '#shared/level/mesh-edit/flaws.ts';
import type { Element } from '#shared/level/mesh-edit/selection.ts';

export const ELEMENT_PLURALS: Readonly<Record<Element, string>> = {
  vertex: 'vertices',
  edge: 'edges',
  triangle: 'triangles',
};

export function countOf(count: number, element: Element): string {
  return counted(count, element, ELEMENT_PLURALS[element]);
}

export const FLAW_LOOKS: Readonly<Record<FlawType, { name: string; color: string; advice: string }>> = {
  seam: { name: 'Open seam', color: '#ff5fd2', advice: 'Combine its vertices to close it.' },
  overlap: { name: 'Overlap', color: '#ffe14d', advice: 'Move or delete one of the triangles.' },
  degenerate: { name: 'Degenerate face', color: '#ff6b5e', advice: 'Delete it, or move a vertex out.' },
};
