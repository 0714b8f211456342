// The 2D layer over the viewport: handles, labels and guides, as SVG that is written without React.
import type { ScreenPoint } from '../camera/lens.ts';

export interface Mark {
  /** The same key gets the same element from one paint to the next. */
  readonly key: string;
  readonly tag: 'path' | 'circle' | 'rect' | 'text';
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly text?: string;
}

const SVG = 'http://www.w3.org/2000/svg';

function pathData(points: readonly ScreenPoint[]): string {
  return points
    .map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(1)} ${y.toFixed(1)}`)
    .join('');
}

export function pathMark(key: string, className: string, points: readonly ScreenPoint[]): Mark {
  return { key, tag: 'path', attributes: { class: className, d: pathData(points) } };
}

export function circleMark(key: string, className: string, { x, y }: ScreenPoint, radius: number): Mark {
  return {
    key,
    tag: 'circle',
    attributes: { class: className, cx: x.toFixed(1), cy: y.toFixed(1), r: radius },
  };
}

export function textMark(key: string, className: string, { x, y }: ScreenPoint, text: string): Mark {
  return { key, tag: 'text', attributes: { class: className, x: x.toFixed(1), y: y.toFixed(1) }, text };
}

/** Makes a mark something that tools can grab: it arrives as the pointer's `handle`. */
export function asHandle(mark: Mark, handle: string): Mark {
  return { ...mark, attributes: { ...mark.attributes, 'data-handle': handle } };
}

export function offsetBy({ x, y }: ScreenPoint, byX: number, byY: number): ScreenPoint {
  return { x: x + byX, y: y + byY };
}

/** Gives a function that makes `parent` hold exactly the marks that it is passed, in their order. */
export function markPainter(parent: SVGElement): (marks: readonly Mark[]) => void {
  let elements = new Map<string, SVGElement>();
  parent.replaceChildren();
  return (marks) => {
    const previous = elements;
    elements = new Map(
      marks.map(({ key, tag }) => [key, previous.get(key) ?? document.createElementNS(SVG, tag)]),
    );
    for (const [key, element] of previous) {
      if (!elements.has(key)) element.remove();
    }
    let next = parent.firstChild;
    for (const { key, attributes, text } of marks) {
      const element = elements.get(key) as SVGElement;
      for (const [name, value] of Object.entries(attributes)) {
        if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
      }
      if (text !== undefined && element.textContent !== text) element.textContent = text;
      if (element === next) next = next.nextSibling;
      else parent.insertBefore(element, next);
    }
  };
}
