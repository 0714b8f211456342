import type { ReactElement, ReactNode } from 'react';
import { select } from '../../state/selection.ts';
import { setHovered } from '../../state/session.ts';

interface ObjectLinkProps {
  readonly id: string;
  /** The level has no such object. */
  readonly isMissing?: boolean;
  readonly children: ReactNode;
}

/** An object in a field's list. Pointing at it shows it in the viewport, and a click selects it. */
export function ObjectLink({ id, isMissing, children }: ObjectLinkProps): ReactElement {
  return (
    <button
      type="button"
      className="list-button"
      disabled={isMissing}
      onClick={() => select([id])}
      onPointerEnter={() => setHovered(id)}
      onPointerLeave={() => setHovered(undefined)}
    >
      {children}
    </button>
  );
}
