import { type ReactElement, useMemo } from 'react';
import { linkArc } from '#shared/nav/link-arc.ts';
import { useLinkSuggestions } from '../../state/link-suggestions.ts';
import { COLORS } from '../colors.ts';
import { addSketch } from './Sketches.tsx';
import { LineList, Lines } from './strokes.tsx';

/** Dashed, until they are accepted. */
export function SuggestedLinks(): ReactElement {
  const links = useLinkSuggestions((state) => state.links);
  const highlighted = useLinkSuggestions((state) => state.highlighted);
  const data = useMemo(() => {
    const list = new LineList();
    for (const link of links ?? []) {
      const lines = [linkArc(link.from, link.to, link.traversal)];
      const arrows = link.twoWay ? 'both' : 'forward';
      if (link === highlighted) addSketch(list, { lines, arrows, color: COLORS.selection }, 4);
      else addSketch(list, { lines, arrows, color: COLORS.frontier, dashed: true });
    }
    return list.finish();
  }, [links, highlighted]);
  return <Lines data={data} />;
}
