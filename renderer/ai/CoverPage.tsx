import type { ReactElement } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { EXPOSURE, type Visibility } from '#shared/checks/tactics/visibility.ts';
import { cover as COVER } from '#shared/kinds/cover.ts';
import { quantity } from '#shared/kinds/quantity.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { KindPage } from '../pages/KindPage.tsx';
import { Checkbox } from '../ui/Checkbox.tsx';
import { ButtonRow, Hint, Row, Section } from '../ui/layout.tsx';
import { Generator, Setting } from './Generator.tsx';
import { useGeneratorSettings } from './proposals.ts';
import { useSight } from './sight.ts';
import { SIGHT_COLORS } from './TacticsScene.tsx';

const SPACING = quantity(
  'Spacing',
  'The least distance between points along one wall.',
  'm',
  [0.5, 100, 0.5],
  2,
);
const RANGE = quantity('Range', 'How far it looks.', 'm', [1, 1000, 1], 25);

const LEGEND = [
  ['always', 'Seen'],
  ['standing', 'Seen unless crouching'],
  ['hidden', 'Hidden'],
] as const;

function SightLegend({ seen: { exposure, cellSize } }: { seen: Visibility }): ReactElement {
  const areaOf = (wanted: number): number =>
    exposure.filter((each) => each === wanted).length * cellSize * cellSize;
  return (
    <ul aria-label="Ground in range">
      {LEGEND.map(([key, words]) => (
        <li key={key} className="list-row">
          <span className="sight-swatch" data-exposure={key} style={{ background: SIGHT_COLORS[key] }} />
          <span className="grow">{words}</span>
          <span data-figure={words}>{formatCount(Math.round(areaOf(EXPOSURE[key])))} m²</span>
        </li>
      ))}
    </ul>
  );
}

function SightSection(): ReactElement {
  const { isShown, spot, range, crouching, seen } = useSight();
  return (
    <Section title="What a spot can see">
      <ButtonRow>
        <CommandButton id="tool.ai.sight" label="Pick a spot" />
        <CommandButton id="view.show.sight" label="Show" />
      </ButtonRow>
      {isShown && !spot && <Hint>Pick a spot, or select a cover point, a waypoint or an NPC.</Hint>}
      {isShown && (
        <>
          <Setting field={RANGE} value={range} onChange={(value) => useSight.setState({ range: value })} />
          <Row label="Crouching" help="It looks from the height of someone who crouches.">
            <Checkbox
              label="Crouching"
              checked={crouching}
              onChange={(on) => useSight.setState({ crouching: on })}
            />
          </Row>
        </>
      )}
      {seen && <SightLegend seen={seen} />}
    </Section>
  );
}

export function CoverPage(): ReactElement {
  const spacing = useGeneratorSettings((settings) => settings.coverSpacing);
  return (
    <>
      <Section title="Cover from the geometry">
        <Setting
          field={SPACING}
          value={spacing}
          onChange={(coverSpacing) => useGeneratorSettings.setState({ coverSpacing })}
        />
        <Generator kind={COVER.name} command="ai.generate.cover" />
      </Section>
      <SightSection />
      <KindPage page="cover" />
    </>
  );
}
