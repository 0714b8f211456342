import { type ReactElement, useMemo } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { KINDS } from '#shared/kinds/index.ts';
import type { Kind } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { displayName } from '#shared/level/level.ts';
import { referencesOf } from '#shared/level/references.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { ObjectList } from '../panels/ObjectList.tsx';
import { currentLevel, currentResolver, useDocument } from '../state/document.ts';
import { useRoutes } from '../state/routes.ts';
import { chooseTool, useSession } from '../state/session.ts';
import { inSentence, toolIdOf } from '../tools/kind-tool.ts';
import { Button } from '../ui/Button.tsx';
import { KIND_ICONS } from '../ui/kind-icons.ts';
import { ButtonRow, Hint, Section } from '../ui/layout.tsx';
import { ROW_HEIGHT } from '../ui/VirtualRows.tsx';
import { Properties } from './Properties.tsx';
import { describeRoute } from './RouteSummary.tsx';

/** Always this tall, so that the fields below stay put as objects are added. */
const ROWS_SHOWN = 4;

export function AddButtons({ kind }: { kind: Kind }): ReactElement {
  const prefabs = useDocument((document) => document.compiler.resolver.prefabs);
  const inHand = useSession(({ tool, toolPrefab }) =>
    tool === toolIdOf(kind) ? (toolPrefab ?? kind.defaultPrefab) : undefined,
  );
  const ofKind = [...prefabs.values()].filter((prefab) => prefab.kind === kind.name);
  return (
    <>
      {!kind.defaultPrefab && (
        <CommandButton id={`tool.${toolIdOf(kind)}`} label={`Add ${inSentence(kind.label)}`} />
      )}
      {ofKind.map(({ id, name }) => (
        <Button
          key={id}
          icon={KIND_ICONS[kind.icon]}
          aria-pressed={inHand === id}
          onClick={() => chooseTool(toolIdOf(kind), id)}
        >
          Add {inSentence(name)}
        </Button>
      ))}
    </>
  );
}

/** What tells one object from the next: its tags, its prefab, or what it refers to. */
function detailOf(object: LevelObject): string | undefined {
  const resolver = currentResolver();
  const target = findObject(currentLevel(), referencesOf(object, resolver.kinds).at(0)?.target);
  const tags = Array.isArray(object.tags) ? object.tags.join(', ') : undefined;
  return tags ?? (target && displayName(target)) ?? resolver.prefabOf(object)?.name;
}

function KindList({ kind }: { kind: Kind }): ReactElement {
  const all = useDocument((document) => document.committed.objects);
  const routes = useRoutes((state) => (kind.route ? state.routes : undefined));
  const objects = useMemo(() => all.filter((object) => object.kind === kind.name), [all, kind]);
  const detail = (object: LevelObject): string | undefined => {
    const route = routes?.get(object.id);
    return kind.route ? route && describeRoute(route) : detailOf(object);
  };
  return (
    <Section title={kind.plural} actions={<span className="muted">{formatCount(objects.length)}</span>}>
      <ButtonRow>
        <AddButtons kind={kind} />
      </ButtonRow>
      {objects.length > 0 ? (
        <ObjectList
          label={kind.plural}
          rows={objects}
          height={ROWS_SHOWN * ROW_HEIGHT + 2}
          trailing={(object) => <span className="muted detail">{detail(object)}</span>}
        />
      ) : (
        <Hint>{kind.help} There are none yet: choose a button above, then click in the viewport.</Hint>
      )}
    </Section>
  );
}

export function kindsOnPage(page: string): Kind[] {
  return [...KINDS.values()].filter((kind) => kind.page === page);
}

/** The page of any kind that needs nothing special: its list, then the selection's fields. */
export function KindPage({ page }: { page: string }): ReactElement {
  return (
    <>
      {kindsOnPage(page).map((kind) => (
        <KindList key={kind.name} kind={kind} />
      ))}
      <Properties page={page} />
    </>
  );
}
