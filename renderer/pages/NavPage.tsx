import type { ReactElement } from 'react';
import { resolveBakeSettings } from '#shared/bake/settings.ts';
import { formatCount } from '#shared/base/text.ts';
import { BAKE_FIELDS } from '#shared/level/setting-fields.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { useDocument } from '../state/document.ts';
import { useNav, useShownNav } from '../state/nav.ts';
import { ButtonRow, Figures, Hint, Section, Warning } from '../ui/layout.tsx';
import { formatMilliseconds } from '../ui/number-text.ts';
import { AgentSection, useShownAgentIndex } from './AgentSection.tsx';
import { bindKey } from './fields/binding.ts';
import { FieldRow } from './fields/FieldEditor.tsx';
import { bindSetting } from './fields/level-bindings.ts';

function BakeResult(): ReactElement {
  const nav = useShownNav();
  const bake = useNav((state) => state.bake);
  const status = useNav((state) => state.status);
  const error = useNav((state) => state.error);
  const figures = nav &&
    bake && {
      Polygons: formatCount(nav.mesh.polygonCount),
      Zones: formatCount(nav.mesh.zoneCount),
      Walkable: `${formatCount(nav.area)} m²`,
      'Tiles redone': `${formatCount(bake.tilesBaked)} of ${formatCount(bake.tileCount)}`,
      'Bake time': formatMilliseconds(bake.ms),
    };
  return (
    <Section title="Navmesh">
      {status === 'failed' && <Warning>{error}</Warning>}
      {status === 'cancelled' && <Warning>The bake was cancelled, so the navmesh is out of date.</Warning>}
      {figures && <Figures figures={figures} />}
      <ButtonRow>
        <CommandButton id="nav.bake" />
        <CommandButton id="view.show.zones" />
      </ButtonRow>
      <Hint>
        It rebakes by itself after an edit. A zone is a connected part; hatched ground is closed by a
        destructible.
      </Hint>
    </Section>
  );
}

export function NavPage(): ReactElement {
  const { agents, bake } = useDocument((document) => document.level.settings);
  const index = useShownAgentIndex();
  const resolved = resolveBakeSettings(bake, agents[index]);
  return (
    <>
      <BakeResult />
      <AgentSection />
      <Section title="Voxels">
        {Object.entries(BAKE_FIELDS).map(([key, field]) => (
          <FieldRow
            key={key}
            field={field}
            automatic={resolved[key as keyof typeof BAKE_FIELDS]}
            binding={bindKey(bindSetting('bake', `Set ${field.label.toLowerCase()}`), key, field)}
          />
        ))}
        <Hint>Clear a field to let it follow from the agent.</Hint>
      </Section>
    </>
  );
}
