import type { ReactElement } from 'react';
import { CommandIconButton } from '../commands/CommandButton.tsx';
import { isGeometryLoading, useGeometry } from '../state/geometry.ts';
import { useNav } from '../state/nav.ts';

const WORDS = { current: 'Baked', baking: 'Baking…', cancelled: 'Out of date', failed: 'Bake failed' };

export function BakeStatus(): ReactElement {
  const status = useNav((nav) => nav.status);
  const progress = useNav((nav) => nav.progress);
  const isReading = useGeometry(isGeometryLoading);
  return (
    <div className="bake-status" data-testid="bake-status" data-status={status}>
      {progress !== undefined && <progress aria-label="Bake progress" value={progress} />}
      <span className="lamp" />
      <span className="bake-word">{isReading ? 'Reading…' : WORDS[status]}</span>
      <CommandIconButton id={status === 'baking' ? 'nav.cancel' : 'nav.bake'} />
    </div>
  );
}
