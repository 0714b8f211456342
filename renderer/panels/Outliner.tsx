import { ChevronDown, ChevronRight, Search } from 'lucide-react';
import { memo, type ReactElement, useMemo, useState } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { setFlag } from '../actions/objects.ts';
import { currentLevel, useDocument } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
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

const ObjectSwitches = memo(function ObjectSwitches({ object }: { object: LevelObject }): ReactElement {
  return (
    <Switches
      name={displayName(object)}
      hidden={object.hidden}
      locked={object.locked}
      onSwitch={(flag, on) => setFlag([object], flag, on)}
    />
  );
});

/** Level geometry is listed last: there is much of it, and it is easiest to find by eye. */
const KINDS_IN_ORDER = [...KINDS.values()].sort((a, b) => Number('solids' in a) - Number('solids' in b));

export function Outliner(): ReactElement {
  const objects = useDocument((document) => document.committed.objects);
  // Rows dim when their layer is hidden.
  useDocument((document) => document.committed.settings.layers);
  const renaming = useSession((session) => session.renaming);
  const [query, setQuery] = useState('');
  const [folded, setFolded] = useState<readonly string[]>([]);
  const renamingKind = findObject(currentLevel(), renaming)?.kind;

  const rows = useMemo(() => {
    const words = renamingKind ? [] : wordsOf(query);
    const sections = KINDS_IN_ORDER.map(({ name, plural }): ListRow[] => {
      const all = objectsOfKind(objects, name);
      const ofKind = words.length > 0 ? all.filter((object) => matches(object, words)) : all;
      const isOpen = words.length > 0 || name === renamingKind || !folded.includes(name);
      const toggle = (): void =>
        setFolded(isOpen ? [...folded, name] : folded.filter((kind) => kind !== name));
      const content = (
        <button type="button" className="list-button" aria-expanded={isOpen} onClick={toggle}>
          {isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
          <span className="grow">{plural}</span>
          <span className="muted">{formatCount(ofKind.length)}</span>
        </button>
      );
      const heading: ListRow[] = ofKind.length > 0 ? [{ heading: name, content }] : [];
      return isOpen ? heading.concat(ofKind) : heading;
    });
    // Unlike `flat`, this copies whole lists at once.
    return ([] as ListRow[]).concat(...sections);
  }, [objects, query, folded, renamingKind]);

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
            if (key === 'Enter' && query) select(rows.flatMap((row) => ('id' in row ? row.id : [])));
            if (key === 'Escape' || key === 'Enter') currentTarget.blur();
          }}
        />
      </label>
      {rows.length > 0 ? (
        <ObjectList
          label="Outliner"
          rows={rows}
          renaming={renaming}
          trailing={(object) => <ObjectSwitches object={object} />}
        />
      ) : (
        <Hint>
          {query ? 'Nothing matches.' : 'Nothing is placed yet. Drag something in from the palette.'}
        </Hint>
      )}
    </div>
  );
}
