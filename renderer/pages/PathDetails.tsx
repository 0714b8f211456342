// What a query may use, and the links that its path takes.
import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { CheckRow, Fold } from '../lab/page/parts.tsx';
import { useShownNav } from '../state/nav.ts';
import { describeToken, focusedRun, setLimits, useSearch } from '../state/search.ts';
import { Hint, Row } from '../ui/layout.tsx';
import { Select } from '../ui/Select.tsx';

const FILTER_OPTIONS = [
  { value: 'allow', label: 'Allowed' },
  { value: 'exclude', label: 'Excluded' },
  { value: 'include', label: 'Included, and no others' },
];
const MOST_FILTERS = 24;

function filterNames({ areas, links }: NavMesh): string[] {
  return [...areas.map((area) => area.name || area.id), ...links.map((link) => link.traversal)];
}

export function Filters(): ReactElement {
  const mesh = useShownNav()?.mesh;
  const { include, exclude, partial, breakThrough } = useSearch((search) => search.limits);
  // A filter stays listed after what it names has gone, so that it can be lifted.
  const names = [...new Set([...include, ...exclude, ...(mesh ? filterNames(mesh) : [])])];
  const filters = include.length + exclude.length + (breakThrough ? 1 : 0);
  const summary = [filters > 0 && counted(filters, 'filter'), partial && 'partial']
    .filter(Boolean)
    .join(', ');

  const choiceOf = (name: string): string => {
    if (exclude.includes(name)) return 'exclude';
    return include.includes(name) ? 'include' : 'allow';
  };
  const choose = (name: string, choice: string): void => {
    const listFor = (wanted: string): string[] =>
      names.filter((each) => (each === name ? choice : choiceOf(each)) === wanted);
    setLimits({ include: listFor('include'), exclude: listFor('exclude') });
  };
  return (
    <Fold id="filters" title="Filters and partial paths" summary={summary}>
      <CheckRow
        label="Partial path"
        help="Where the goal cannot be reached, go as near to it as possible."
        value={partial}
        onChange={(value) => setLimits({ partial: value })}
      />
      {breakThrough && (
        <CheckRow
          label="Break through"
          help="This search was allowed to go through blockers, at a cost."
          value
          onChange={() => setLimits({ breakThrough: undefined })}
        />
      )}
      {names
        .slice(0, MOST_FILTERS)
        .toSorted()
        .map((name) => (
          <Row key={name} label={name}>
            <Select
              label={`Filter for ${name}`}
              value={choiceOf(name)}
              options={FILTER_OPTIONS}
              onChange={(choice) => choose(name, choice)}
            />
          </Row>
        ))}
    </Fold>
  );
}

/** The path's tokens in a line: "move → jump → move → stop". */
export function Tokens(): ReactElement | null {
  const tokens = useSearch((search) => focusedRun(search)?.result.tokens) ?? [];
  if (!tokens.some((token) => token.link !== undefined)) return null;
  const words = tokens
    .map(describeToken)
    .filter((word, index, all) => word !== 'move' || all[index - 1] !== 'move');
  return <Hint>{words.join(' → ')}</Hint>;
}
