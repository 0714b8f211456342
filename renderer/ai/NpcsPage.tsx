import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { flock as FLOCK } from '#shared/kinds/flock.ts';
import { npc as NPC } from '#shared/kinds/npc.ts';
import { count, quantity } from '#shared/kinds/quantity.ts';
import { spawner as SPAWNER, spawnPoint as SPAWN_POINT } from '#shared/kinds/spawner.ts';
import { waypoint as WAYPOINT } from '#shared/kinds/waypoint.ts';
import { displayName } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { action } from '../commands/context-menus.ts';
import { MenuButton } from '../commands/MenuButton.tsx';
import { items, type MenuEntry } from '../commands/menus.ts';
import { PageList } from '../pages/KindPage.tsx';
import { Properties } from '../pages/Properties.tsx';
import { formatValue } from '../play/wording.ts';
import { currentResolver, useDocument } from '../state/document.ts';
import { placementOf } from '../state/markers.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { chooseTool, useSession } from '../state/session.ts';
import { inSentence, toolIdOf } from '../tools/kind-tool.ts';
import { IconButton } from '../ui/Button.tsx';
import { Row, Section } from '../ui/layout.tsx';
import { Select } from '../ui/Select.tsx';
import { Generator, Setting } from './Generator.tsx';
import { selectedSpawner, useGeneratorSettings } from './proposals.ts';

const SETTINGS = [
  ['count', { ...count('Points', 'How many spawn points to add.', 1, 5), max: 1000 }],
  ['radius', quantity('Range', 'How far from the spawner they may be.', 'm', [1, 10_000, 1], 30)],
  ['spacing', quantity('Spacing', 'The least distance between two of them.', 'm', [0, 1000, 0.5], 3)],
] as const;

function HiddenFrom(): ReactElement {
  const level = useDocument((document) => document.committed);
  const places = useGeneratorSettings((settings) => settings.hiddenFrom);
  const watchers = [NPC, WAYPOINT].flatMap(({ name }) => objectsOfKind(level.objects, name));
  const addPlaceOf = (id: string): void => {
    const object = findObject(level, id);
    const place = object && placementOf(object)?.position;
    if (place) useGeneratorSettings.setState({ hiddenFrom: [...places, place] });
  };
  return (
    <Row
      label="Hidden from"
      help="Places from which nobody may see an NPC appear, such as where the player starts."
    >
      <div className="stack">
        {places.map((place, index) => (
          <div key={index} className="list-row">
            <span className="grow">{formatValue(place)}</span>
            <IconButton
              icon={X}
              label={`Remove place ${index + 1}`}
              onClick={() => useGeneratorSettings.setState({ hiddenFrom: places.toSpliced(index, 1) })}
            />
          </div>
        ))}
        <div className="pair">
          <CommandButton id="tool.ai.hide-from" label="Pick" />
          <Select
            label="Hide from an object"
            value={undefined}
            placeholder="Or an object…"
            options={watchers.map((object) => ({ value: object.id, label: displayName(object) }))}
            onChange={addPlaceOf}
          />
        </div>
      </div>
    </Row>
  );
}

function SpawnPointSection(): ReactElement {
  const settings = useGeneratorSettings();
  return (
    <Section title="Spawn points">
      {SETTINGS.map(([key, field]) => (
        <Setting
          key={key}
          field={field}
          value={settings[key]}
          onChange={(value) => useGeneratorSettings.setState({ [key]: value })}
        />
      ))}
      <HiddenFrom />
      <Generator kind={SPAWN_POINT.name} command="ai.generate.spawn-points" />
    </Section>
  );
}

/** Once there are NPCs these go in a menu, which leaves room for their fields on a small screen. */
function otherAdditions(): MenuEntry[] {
  const prefabs = [...currentResolver().prefabs.values()].filter(({ kind }) => kind === NPC.name);
  return [
    ...prefabs.map(({ id, name }) => action(`Add ${inSentence(name)}`, () => chooseTool(toolIdOf(NPC), id))),
    ...items('-', ...[SPAWNER, SPAWN_POINT, FLOCK].map((kind) => `tool.${toolIdOf(kind)}`)),
  ];
}

export function NpcsPage(): ReactElement {
  const hasSpawner = useSession(() => selectedSpawner() !== undefined);
  const hasAny = useDocument(({ committed }) =>
    [NPC, SPAWNER, FLOCK].some(({ name }) => objectsOfKind(committed.objects, name).length > 0),
  );
  const buttons = (
    <>
      <CommandButton id={`tool.${toolIdOf(NPC)}`} label="Add NPC" />
      <MenuButton icon={Plus} label="More" items={otherAdditions} />
      <span className="grow" />
      <CommandIconButton id="brain.show" />
      <CommandIconButton id="ai.add.squad" />
    </>
  );
  return (
    <>
      <PageList page="npcs" buttons={hasAny ? buttons : undefined} />
      {hasSpawner && <SpawnPointSection />}
      <Properties page="npcs" />
    </>
  );
}
