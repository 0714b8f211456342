// All that the monkey knows of the editor, taken from the page in one look.
import type { Spot } from './editor.ts';

export interface Control extends Spot {
  readonly name: string;
  readonly use: 'press' | 'type' | 'choose' | 'drag';
  /** The page, panel or dialog that it is in. */
  readonly place: string;
}

export interface Sight {
  readonly isInDialog: boolean;
  readonly isPlayer: boolean;
  /** Those that a click at their middle would reach. */
  readonly controls: readonly Control[];
  readonly viewport: { x: number; y: number; width: number; height: number };
  /** Panels that have failed, and values that have gone wrong. */
  readonly faults: readonly string[];
  readonly errorNotices: readonly string[];
  readonly page: string;
  readonly isInRun: boolean;
  readonly stepsDone: number;
}

/** Runs in the page. */
export function look(): Sight {
  const USES = {
    type: 'input[type=text], input:not([type]), textarea, [contenteditable=true]',
    choose: 'select, input[type=range]',
    drag: '[data-handle], [role=separator], .react-flow__node, .react-flow__handle',
    press: 'button, [role=tab], [role=row], [role=option], [role^=menuitem], summary, input[type=checkbox]',
  };
  const all = (query: string) => [...document.querySelectorAll<HTMLElement>(query)];
  const placeOf = (element: Element) => {
    if (element.matches('[role=tab]')) return 'tabs';
    if (element.closest('[role$=dialog], [role=menu]')) return 'dialog';
    if (element.closest('.page')) return 'page';
    return element.closest('.bottom-content') ? 'panel' : 'frame';
  };
  const controls = Object.entries(USES).flatMap(([use, query]) =>
    all(`:is(${query}):not(:disabled)`).flatMap((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      if (!element.contains(document.elementFromPoint(x, y))) return [];
      const label = (element as HTMLInputElement).labels?.[0]?.textContent;
      const name = (element.ariaLabel ?? element.dataset.handle ?? label ?? element.textContent).slice(0, 60);
      return { x, y, name, use: use as Control['use'], place: placeOf(element) };
    }),
  );
  const garbled = /.{0,80}(?:\bNaN\b|\bundefined\b|\[object |Infinity).{0,40}/.exec(document.body.innerText);
  const garbledFields = all('input').filter((field) =>
    /NaN|undefined|Infinity/.test((field as HTMLInputElement).value),
  );
  return {
    isInDialog: all('[role$=dialog], [role=menu]').length > 0,
    isPlayer: all('[data-testid=first-person][data-mode=playing]').length > 0,
    controls,
    viewport: all('.viewport-surface').at(0)?.getBoundingClientRect().toJSON(),
    faults: [
      ...all('.failure, .banner').map((failure) => failure.innerText),
      ...garbledFields.map((field) => field.outerHTML),
      ...(garbled ?? []),
    ],
    errorNotices: all('.notice.error').map((notice) => notice.innerText),
    page: all('.page[data-state=active]').at(0)?.dataset.title ?? '',
    isInRun: /Running|Paused/.test(all('[data-testid=run-status]').at(0)?.textContent ?? ''),
    stepsDone: (window as any).navwright.stepsDone(),
  };
}
