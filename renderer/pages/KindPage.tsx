import { memo, type ReactElement, type ReactNode, useMemo } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { KINDS } from '#shared/kinds/index.ts';
import type { Kind } from '#shared/level/kind.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { referencesOf } from '#shared/level/references.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { ObjectList } from '../panels/ObjectList.tsx';
import { useUnhurried } from '../state/catching-up.ts';
import { currentLevel, currentResolver, useDocument } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { usePrefabsOf } from '../state/prefabs.ts';
import { useRoutes } from '../state/routes.ts';
import { chooseTool, useSession } from '../state/session.ts';
import { inSentence, toolIdOf } from '../tools/kind-tool.ts';
import { Button } from '../ui/Button.tsx';
import { iconOf } from '../ui/kind-icons.ts';
import { ButtonRow, Hint, Section } from '../ui/layout.tsx';
import { Properties } from './Properties.tsx';
import { describeRoute } from './RouteSummary.tsx';
import { PAGE_TABS } from './tabs.ts';

export const AddButtons = memo(function AddButtons({ kind }: { kind: Kind }): ReactElement {
  const inHand = useSession(({ tool, toolPrefab }) =>
    tool === toolIdOf(kind) ? (toolPrefab ?? kind.defaultPrefab) : undefined,
  );
  const ofKind = usePrefabsOf(kind);
  return (
    <>
      {!kind.defaultPrefab && (
        <CommandButton id={`tool.${toolIdOf(kind)}`} label={`Add ${inSentence(kind.label)}`} />
      )}
      {ofKind.map(({ id, name, values }) => (
        <Button
          key={id}
          icon={iconOf(kind, values)}
          aria-pressed={inHand === id}
          onClick={() => chooseTool(toolIdOf(kind), id)}
        >
          Add {inSentence(name)}
        </Button>
      ))}
    </>
  );
});

/** What tells one object from the next: what its kind says, else what it refers to, else its prefab. */
function detailOf(object: LevelObject): string | undefined {
  const resolver = currentResolver();
  const target = findObject(currentLevel(), referencesOf(object, resolver.kinds).at(0)?.target);
  const summary = resolver.kindOf(object).summary?.(resolver.resolve(object));
  return summary || (target && displayName(target)) || resolver.prefabOf(object)?.name;
}

interface PageListProps {
  readonly page: string;
  readonly without?: string;
  /** In place of one for each kind and prefab. */
  readonly buttons?: ReactNode;
}

/** Everything that belongs on a page, and the buttons that add more. */
export function PageList({ page, without, buttons }: PageListProps): ReactElement {
  const kinds = useMemo(() => kindsOnPage(page).filter(({ name }) => name !== without), [page, without]);
  const title = PAGE_TABS.find(({ id }) => id === page)?.label ?? page;
  const all = useUnhurried(useDocument, (document) => document.committed.objects);
  const routes = useRoutes((state) =>
    kinds.some((kind) => kind.route !== undefined) ? state.routes : undefined,
  );
  const objects = useMemo(
    () => ([] as LevelObject[]).concat(...kinds.map((kind) => objectsOfKind(all, kind.name))),
    [all, kinds],
  );
  const detail = (object: LevelObject): string | undefined => {
    const route = routes?.get(object.id);
    return route ? describeRoute(route) : detailOf(object);
  };
  const placeable = kinds.filter((kind) => kind.placement);
  return (
    <Section title={title} actions={<span className="muted">{formatCount(objects.length)}</span>}>
      <ButtonRow>{buttons ?? placeable.map((kind) => <AddButtons key={kind.name} kind={kind} />)}</ButtonRow>
      {objects.length > 0 ? (
        <ObjectList label={title} rows={objects} boxed trailing={detail} />
      ) : (
        <>
          {placeable.map(({ name, label, help }) => (
            <Hint key={name}>
              <strong>{label}.</strong> {help}
            </Hint>
          ))}
          <Hint>There are none yet. Choose a button above, then click in the viewport.</Hint>
        </>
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
      <PageList page={page} />
      <Properties page={page} />
    </>
  );
}
