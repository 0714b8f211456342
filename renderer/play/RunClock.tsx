import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { momentStore } from './store.ts';
import { formatRunTime } from './wording.ts';

/** The shown time, written straight into the page. */
export function RunClock(): ReactElement {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const show = (): void => {
      if (element.current) element.current.textContent = formatRunTime(momentStore.getState().time);
    };
    show();
    return momentStore.subscribe(show);
  }, []);
  return <span ref={element} className="run-clock" data-testid="run-time" />;
}
