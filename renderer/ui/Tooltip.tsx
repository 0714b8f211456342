// One tooltip serves the whole app. Lists have hundreds of buttons, and a component for each made every edit slow.
import { Tooltip as Radix } from 'radix-ui';
import { cloneElement, type ReactElement, useEffect, useState } from 'react';

type Side = 'top' | 'bottom' | 'left' | 'right';

interface TooltipProps {
  readonly text: string;
  readonly shortcut?: string;
  readonly side?: Side;
  readonly children: ReactElement<Record<string, unknown>>;
}

const DELAY_MS = 500;

/** Marks its child for `TooltipHost`. */
export function Tooltip({ text, shortcut, side, children }: TooltipProps): ReactElement {
  return cloneElement(children, { 'data-tip': text, 'data-tip-keys': shortcut, 'data-tip-side': side });
}

function useTippedElement(): HTMLElement | undefined {
  const [element, setElement] = useState<HTMLElement>();
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let current: HTMLElement | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const hide = (): void => {
      clearTimeout(timer);
      setElement(undefined);
    };
    const aim = ({ target, type }: Event): void => {
      const tipped =
        target instanceof Element ? (target.closest<HTMLElement>('[data-tip]') ?? undefined) : undefined;
      if (tipped === current || (type === 'focusin' && !tipped?.matches(':focus-visible'))) return;
      current = tipped;
      hide();
      if (tipped) timer = setTimeout(() => setElement(tipped.isConnected ? tipped : undefined), DELAY_MS);
    };
    for (const type of ['pointerover', 'focusin']) window.addEventListener(type, aim, options);
    for (const type of ['pointerdown', 'keydown', 'wheel']) window.addEventListener(type, hide, options);
    return () => listening.abort();
  }, []);
  return element;
}

export function TooltipHost(): ReactElement | null {
  const element = useTippedElement();
  if (!element) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const { tip, tipKeys, tipSide } = element.dataset;
  return (
    <Radix.Provider>
      <Radix.Root open disableHoverableContent>
        <Radix.Trigger asChild>
          <span className="menu-anchor" style={{ left, top, width, height }} />
        </Radix.Trigger>
        <Radix.Portal>
          <Radix.Content
            className="tooltip"
            side={(tipSide as Side | undefined) ?? 'bottom'}
            sideOffset={6}
            collisionPadding={8}
          >
            {tip}
            {tipKeys && <kbd>{tipKeys}</kbd>}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
