import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { useFeedback } from '../state/feedback.ts';
import { useNav, useShownNav } from '../state/nav.ts';
import { useSession } from '../state/session.ts';
import { toolOf } from '../tools/index.ts';
import { formatMilliseconds } from '../ui/number-text.ts';

function Hint(): ReactElement {
  const tool = useSession((session) => session.tool);
  const hint = useFeedback((feedback) => feedback.hint);
  return (
    <span className="grow" data-testid="hint">
      {hint ?? toolOf(tool).hint}
    </span>
  );
}

export function StatusBar(): ReactElement {
  const selected = useSession((session) => session.selection.size);
  const mesh = useShownNav()?.mesh;
  const ms = useNav((nav) => nav.bake?.ms ?? 0);
  return (
    <footer className="status-bar">
      <Hint />
      {selected > 1 && <span>{counted(selected, 'object')} selected</span>}
      {mesh && (
        <span data-testid="mesh-summary">
          {counted(mesh.polygonCount, 'polygon')} · {counted(mesh.zoneCount, 'zone')} · baked in{' '}
          {formatMilliseconds(ms)}
        </span>
      )}
    </footer>
  );
}
