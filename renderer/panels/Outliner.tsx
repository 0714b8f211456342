import { ChevronDown, ChevronRight, Search } from 'lucide-react';
import { type Dispatch, memo, type ReactElement, type SetStateAction, useMemo, useState } from 'react';
import { memoize } from '#shared/base/memoize.ts';
import { formatCount } from '#shared/base/text.ts';
import { KINDS } from '#shared/kinds/index.ts';
import type { Kind } from '#shared/level/kind.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { setFlag } from '../actions/objects.ts';
import { useUnhurried } from '../state/catching-up.ts';
import { currentLevel, useDocument } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { iconElement } from '../ui/icon-element.tsx';
import { Hint } from '../ui/layout.tsx';
import { hasEveryWord, wordsOf } from '../ui/word-search.ts';
import { type ListRow, ObjectList } from './ObjectList.tsx';
import { Switches } from './Switches.tsx';

function matches(object: LevelObject, words: readonly string[]): boolean {
  const tags = Array.isArray(object.tags) ? object.tags.join(' ') : '';
  return hasEveryWord(
    `${object.name ?? ''} ${object.id} ${object.kind} ${object.prefab ?? ''} ${tags}`,
    words,
  );
}

const switchesOf = memoize((object: LevelObject): ReactElement => (
  <Switches
    name={displayName(object)}
    hidden={object.hidden}
    locked={object.locked}
    onSwitch={(flag, on) => setFlag([object], flag, on)}
  />
));

interface KindHeadingProps {
  readonly kind: Kind;
  readonly count: number;
  readonly isOpen: boolean;
  readonly setFolded: Dispatch<SetStateAction<readonly string[]>>;
}

const KindHeading = memo(function KindHeading({
  kind,
  count,
  isOpen,
  setFolded,
}: KindHeadingProps): ReactElement {
  const toggle = (): void =>
    setFolded((folded) => (isOpen ? [...folded, kind.name] : folded.filter((name) => name !== kind.name)));
  return (
    <button type="button" className="list-button" aria-expanded={isOpen} onClick={toggle}>
      {iconElement(isOpen ? ChevronDown : ChevronRight)}
      <span className="grow">{kind.plural}</span>
      <span className="muted">{formatCount(count)}</span>
    </button>
  );
});

/** Level geometry is listed last: there is much of it, and it is easiest to find by eye. */
const KINDS_IN_ORDER = [...KINDS.values()].sort((a, b) => Number('solids' in a) - Number('solids' in b));

function objectsFound(
  objects: readonly LevelObject[],
  kind: Kind,
  words: readonly string[],
): readonly LevelObject[] {
  const ofKind = objectsOfKind(objects, kind.name);
  return words.length > 0 ? ofKind.filter((object) => matches(object, words)) : ofKind;
}

function selectFound(query: string): void {
  const { objects } = useDocument.getState().committed;
  const found = KINDS_IN_ORDER.flatMap((kind) => objectsFound(objects, kind, wordsOf(query)));
  select(found.map(({ id }) => id));
}

function ObjectsByKind({ query }: { query: string }): ReactElement {
  const objects = useUnhurried(useDocument, (document) => document.committed.objects);
  // Rows dim when their layer is hidden.
  useDocument((document) => document.committed.settings.layers);
  const renaming = useSession((session) => session.renaming);
  const [folded, setFolded] = useState<readonly string[]>([]);
  const renamingKind = findObject(currentLevel(), renaming)?.kind;

  const rows = useMemo(() => {
    const words = renamingKind ? [] : wordsOf(query);
    const sections = KINDS_IN_ORDER.map((kind): ListRow[] => {
      const found = objectsFound(objects, kind, words);
      if (found.length === 0) return [];
      const isOpen = words.length > 0 || kind.name === renamingKind || !folded.includes(kind.name);
      const content = <KindHeading kind={kind} count={found.length} isOpen={isOpen} setFolded={setFolded} />;
      const heading: ListRow[] = [{ heading: kind.name, content }];
      return isOpen ? heading.concat(found) : heading;
    });
    // Unlike `flat`, this copies whole lists at once.
    return ([] as ListRow[]).concat(...sections);
  }, [objects, query, folded, renamingKind]);

  if (rows.length === 0)
    return (
      <Hint>{query ? 'Nothing matches.' : 'Nothing is placed yet. Drag something in from the palette.'}</Hint>
    );
  return <ObjectList label="Outliner" rows={rows} renaming={renaming} trailing={switchesOf} />;
}

export function Outliner(): ReactElement {
  const [query, setQuery] = useState('');
  return (
    <div className="outliner">
      <label className="search-box">
        <Search aria-hidden />
        <input
          id="outliner-search"
          type="text"
          aria-label="Find objects"
          placeholder="Find by name, kind or tag"
          spellCheck={false}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Escape') setQuery('');
            if (key === 'Enter' && query) selectFound(query);
            if (key === 'Escape' || key === 'Enter') currentTarget.blur();
          }}
        />
      </label>
      <ObjectsByKind query={query} />
    </div>
  );
}
