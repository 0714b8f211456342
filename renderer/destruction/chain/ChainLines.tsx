import { type ReactElement, useMemo } from 'react';
import { distance } from '#shared/geometry/vec3.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { EventType } from '#shared/sim/events.ts';
import { positionOf } from '../../actions/transform.ts';
import { currentLevel } from '../../state/document.ts';
import { LineList, Lines } from '../../viewport/scene/strokes.tsx';
import { anchorOf } from '../anchors.ts';
import { BLAST_COLOR } from '../effects/bursts.ts';
import { type ChainPreview, useChain } from './preview.ts';

/** Fire is dashed. Damage that something survives is thin. */
const LINK_STYLES: Partial<Record<EventType, { color: string; width: number; dash?: number }>> = {
  exploded: { color: BLAST_COLOR, width: 3 },
  destroyed: { color: BLAST_COLOR, width: 2 },
  ignited: { color: '#ffb347', width: 2, dash: 8 },
  damaged: { color: BLAST_COLOR, width: 1 },
};

function linesOf(preview: ChainPreview | undefined): Float32Array {
  const lines = new LineList();
  for (const { type, object, source, radius } of preview?.steps ?? []) {
    const explosive = radius && object !== preview?.id ? findObject(currentLevel(), object) : undefined;
    if (radius && explosive) lines.circle(positionOf(explosive), radius, { color: BLAST_COLOR, width: 1.25 });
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
