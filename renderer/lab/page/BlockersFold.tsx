import { Crosshair } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { displayName } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { flyTo } from '../../actions/framing.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { useDocument } from '../../state/document.ts';
import { placementOf } from '../../state/markers.ts';
import { useShownNav } from '../../state/nav.ts';
import { useSearch } from '../../state/search.ts';
import { setHovered } from '../../state/session.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { ButtonRow, Hint } from '../../ui/layout.tsx';
import { VirtualRows } from '../../ui/VirtualRows.tsx';
import { changedBlockers, openBlockersOf, toggleBlocker } from '../blockers.ts';
import { Fold } from './parts.tsx';

function Blockers({ mesh }: { mesh: NavMesh }): ReactElement {
  const level = useDocument((document) => document.committed);
  const settings = useSearch((search) => search.conditions.blockers);
  const open = useMemo(() => openBlockersOf(mesh, settings), [mesh, settings]);
  const rowOf = (index: number): ReactElement => {
    const id = mesh.blockerIds[index];
    const object = findObject(level, id);
    const name = displayName(object ?? { id });
    const position = object && placementOf(object)?.position;
    return (
      <div
        key={id}
        className="list-row"
        onPointerEnter={() => setHovered(id)}
        onPointerLeave={() => setHovered(undefined)}
      >
        <label className="labelled">
          <Checkbox
            label={`${name} blocks the way`}
            checked={!open.has(id)}
            onChange={() => toggleBlocker(id)}
          />
          <span className="grow">{name}</span>
          <span className="muted">{open.has(id) ? 'open' : 'closed'}</span>
        </label>
        {position && <IconButton icon={Crosshair} label={`Show ${name}`} onClick={() => flyTo(position)} />}
      </div>
    );
  };
  return (
    <>
      <VirtualRows
        className="lab-list"
        role="group"
        aria-label="Every blocker"
        count={mesh.blockerIds.length}
      >
        {rowOf}
      </VirtualRows>
      <ButtonRow>
        <CommandButton id="lab.blockers.reset" />
      </ButtonRow>
      <Hint>
        Untick one to open it, or click it with the path tool. Closed ground is hatched, and open ground is
        dotted. The level is not changed.
      </Hint>
    </>
  );
}

export function BlockersFold(): ReactElement | null {
  const mesh = useShownNav()?.mesh;
  const settings = useSearch((search) => search.conditions.blockers);
  if (!mesh || mesh.blockerIds.length === 0) return null;
  const changed = changedBlockers(mesh, settings).length;
  return (
    <Fold id="blockers" title="Blockers" summary={changed > 0 && `${formatCount(changed)} changed`}>
      <Blockers mesh={mesh} />
    </Fold>
  );
}
