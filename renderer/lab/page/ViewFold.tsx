import type { ReactElement } from 'react';
import { useSearch } from '../../state/search.ts';
import { Hint, Row } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { COLOURINGS } from '../colouring.ts';
import { type Colouring, useLab } from '../state.ts';
import { CheckRow, Fold } from './parts.tsx';

const LEGEND = [
  ['explored', 'Explored, and joined to its parent'],
  ['frontier', 'Frontier: found, and waiting its turn'],
  ['path', 'The final path, pulled tight'],
];

function Settings(): ReactElement {
  const { colouring, showTree, showNodes } = useLab();
  const isQueued = useSearch((search) => search.budget !== undefined);
  const options = Object.entries(COLOURINGS)
    .filter(([id]) => isQueued || id !== 'frame')
    .map(([value, { label }]) => ({ value, label }));
  return (
    <>
      <Row label="Colour by" help="Compared searches share one scale.">
        <Select
          label="Colour by"
          value={colouring}
          options={options}
          onChange={(id) => useLab.setState({ colouring: id as Colouring })}
        />
      </Row>
      <CheckRow
        label="Search tree"
        help="A line from each explored node to its parent."
        value={showTree}
        onChange={(value) => useLab.setState({ showTree: value })}
      />
      <CheckRow
        label="Nodes"
        help="A dot for each explored node."
        value={showNodes}
        onChange={(value) => useLab.setState({ showNodes: value })}
      />
      <div>
        {LEGEND.map(([swatch, meaning]) => (
          <div key={swatch} className="list-row">
            <span className={`swatch ${swatch}`} />
            {meaning}
          </div>
        ))}
      </div>
      <Hint>Hover a node for its costs. Ctrl-click it to run the search until there.</Hint>
    </>
  );
}

export function ViewFold(): ReactElement {
  const colouring = useLab((lab) => lab.colouring);
  return (
    <Fold id="view" title="Colours and legend" summary={colouring !== 'state' && COLOURINGS[colouring].label}>
      <Settings />
    </Fold>
  );
}
