// The parts of the Pathfinding page that only matter in a level with areas or links.
import type { ReactElement } from 'react';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { useShownNav } from '../state/nav.ts';
import { describeToken, setSearchOptions, useSearch } from '../state/search.ts';
import { Hint, Row, Section } from '../ui/layout.tsx';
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

export function Filters(): ReactElement | null {
  const mesh = useShownNav()?.mesh;
  const { include, exclude } = useSearch((search) => search.options);
  // A filter stays listed after what it names has gone, so that it can be lifted.
  const names = [...new Set([...include, ...exclude, ...(mesh ? filterNames(mesh) : [])])];
  if (names.length === 0) return null;

  const choiceOf = (name: string): string => {
    if (exclude.includes(name)) return 'exclude';
    return include.includes(name) ? 'include' : 'allow';
  };
  const choose = (name: string, choice: string): void => {
    const listFor = (wanted: string): string[] =>
      names.filter((each) => (each === name ? choice : choiceOf(each)) === wanted);
    setSearchOptions({ include: listFor('include'), exclude: listFor('exclude') });
  };
  return (
    <Section title="Areas and links that it may use">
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
    </Section>
  );
}

/** The path's tokens in a line: "move → jump → move → stop". */
export function Tokens(): ReactElement | null {
  const tokens = useSearch((search) => search.outcome?.result.tokens) ?? [];
  if (!tokens.some((token) => token.link !== undefined)) return null;
  const words = tokens
    .map(describeToken)
    .filter((word, index, all) => word !== 'move' || all[index - 1] !== 'move');
  return <Hint>{words.join(' → ')}</Hint>;
}
