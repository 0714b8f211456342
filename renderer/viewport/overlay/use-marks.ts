import { type RefObject, useLayoutEffect, useRef } from 'react';
import { unhurried } from '../../state/catching-up.ts';
import { type Watchable, watchAll } from '../../state/watch.ts';
import { type Mark, markPainter } from './marks.ts';

/** Keeps an SVG element painted with `marks()`, once after each burst of changes to `stores`. */
export function useMarks(
  stores: readonly Watchable<unknown>[],
  marks: () => Mark[],
): RefObject<SVGSVGElement | null> {
  const svg = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    if (!svg.current) return undefined;
    const paint = markPainter(svg.current);
    let isDue = false;
    const paintSoon = (): void => {
      if (isDue) return;
      isDue = true;
      queueMicrotask(() => {
        isDue = false;
        paint(marks());
      });
    };
    paintSoon();
    return watchAll(stores, unhurried(paintSoon));
  }, [stores, marks]);
  return svg;
}
