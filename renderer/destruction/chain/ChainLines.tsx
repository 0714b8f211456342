import { type ReactElement, useMemo } from 'react';
import { distance } from '#shared/geometry/vec3.ts';
import type { EventType } from '#shared/sim/events.ts';
import { LineList, Lines } from '../../viewport/scene/strokes.tsx';
import { anchorOf } from '../anchors.ts';
import { type ChainPreview, useChain } from './preview.ts';

const BLAST_COLOR = '#ff5a47';
/** Fire is dashed. Damage that something survives is thin. */
const LINK_STYLES: Partial<Record<EventType, { color: string; width: number; dash?: number }>> = {
  exploded: { color: BLAST_COLOR, width: 3 },
  destroyed: { color: BLAST_COLOR, width: 2 },
  ignited: { color: '#ffb347', width: 2, dash: 8 },
  damaged: { color: BLAST_COLOR, width: 1 },
};

function linesOf(preview: ChainPreview | undefined): Float32Array {
  const lines = new LineList();
  for (const { type, object, source, blast } of preview?.steps ?? []) {
    if (blast) lines.circle(blast.centre, blast.radius, { color: BLAST_COLOR, width: 1.25 });
    const [style, from, to] = [LINK_STYLES[type], anchorOf(source), anchorOf(object)];
    if (!style || !from || !to || source === object) continue;
    lines.line(from, to, style);
    lines.arrows([from, to], distance(from, to), { ...style, dash: 0 }, false);
  }
  return lines.finish();
}

/** The reach of each blast in the selected object's chain, and an arrow from each cause to its effect. */
export function ChainLines(): ReactElement {
  const preview = useChain((chain) => chain.preview);
  return <Lines data={useMemo(() => linesOf(preview), [preview])} />;
}
