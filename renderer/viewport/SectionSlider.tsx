import { type ReactElement, useState } from 'react';
import { solidBounds } from '../actions/framing.ts';
import { setSection } from '../actions/section.ts';
import { CommandIconButton } from '../commands/CommandButton.tsx';
import { useSession } from '../state/session.ts';

function heightRange(): { min: number; max: number } {
  const bounds = solidBounds();
  return { min: Math.floor(bounds?.min[1] ?? 0), max: Math.ceil((bounds?.max[1] ?? 10) + 0.5) };
}

function Slider({ section }: { section: number }): ReactElement {
  // Measured when it is reached for, not after every edit.
  const [range, setRange] = useState(heightRange);
  const remeasure = (): void => setRange(heightRange());
  return (
    <>
      <input
        type="range"
        aria-label="Section height"
        aria-valuetext={`${section} m`}
        aria-orientation="vertical"
        {...range}
        step={0.1}
        value={section}
        onPointerEnter={remeasure}
        onFocus={remeasure}
        onChange={(event) => setSection(event.target.valueAsNumber)}
      />
      <span>{section.toFixed(1)} m</span>
    </>
  );
}

export function SectionSlider(): ReactElement {
  const section = useSession((session) => session.section);
  return (
    <div className="cluster section-slider">
      <CommandIconButton id="view.section" />
      {section !== undefined && <Slider section={section} />}
    </div>
  );
}
