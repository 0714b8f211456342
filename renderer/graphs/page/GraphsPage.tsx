import { type ReactElement, useMemo } from 'react';
import { gridPaint } from '#shared/kinds/grid-paint.ts';
import { navVolume } from '#shared/kinds/nav-volume.ts';
import { AddButtons } from '../../pages/KindPage.tsx';
import { Properties } from '../../pages/Properties.tsx';
import { ObjectList } from '../../panels/ObjectList.tsx';
import { currentResolver, useDocument } from '../../state/document.ts';
import { objectsOfKind } from '../../state/objects-of-kind.ts';
import { Hint, Section } from '../../ui/layout.tsx';
import type { LevelObject } from '#shared/level/level.ts';
import { GRAPHS_PAGE } from '../state.ts';
import { GridSection } from './GridSection.tsx';
import { WaypointSection } from './WaypointSection.tsx';

function summaryOf(object: LevelObject): ReactElement {
  const resolver = currentResolver();
  return <span className="muted detail">{resolver.kindOf(object).summary?.(resolver.resolve(object))}</span>;
}

function VolumesAndPaint(): ReactElement {
  const all = useDocument((document) => document.committed.objects);
  const rows = useMemo(() => [navVolume, gridPaint].flatMap(({ name }) => objectsOfKind(all, name)), [all]);
  return (
    <Section title="Volumes and paint" actions={<AddButtons kind={navVolume} />}>
      {rows.length > 0 && <ObjectList label="Volumes and paint" rows={rows} boxed trailing={summaryOf} />}
      {rows.at(0)?.kind !== navVolume.name && (
        <Hint>The grid covers the whole level. A nav volume confines it, and sets its cell size.</Hint>
      )}
    </Section>
  );
}

export function GraphsPage(): ReactElement {
  return (
    <>
      <GridSection />
      <VolumesAndPaint />
      <Properties page={GRAPHS_PAGE} />
      <WaypointSection />
    </>
  );
}
