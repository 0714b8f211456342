// The small pieces that the lab's page is built from.
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Row } from '../../ui/layout.tsx';
import type { NumberRules } from '../../ui/number-text.ts';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { RUN_COLORS, RUN_LETTERS } from '../colouring.ts';
import { type FoldId, setUnfolded, useLab } from '../state.ts';

interface FoldProps {
  readonly id: FoldId;
  readonly title: string;
  /** What is in effect, which must show while it is folded. */
  readonly summary?: ReactNode;
  readonly children: ReactNode;
}

/** A section that is one line until it is asked for. */
export function Fold({ id, title, summary, children }: FoldProps): ReactElement {
  const isUnfolded = useLab((lab) => lab.unfolded.includes(id));
  const section = useRef<HTMLDivElement>(null);
  const wasUnfolded = useRef(isUnfolded);
  useEffect(() => {
    if (isUnfolded && !wasUnfolded.current) section.current?.scrollIntoView({ block: 'nearest' });
    wasUnfolded.current = isUnfolded;
  }, [isUnfolded]);
  return (
    <div ref={section} className="section fold" role="group" aria-label={title}>
      <div className="section-head">
        <h2>
          <button type="button" aria-expanded={isUnfolded} onClick={() => setUnfolded(id, !isUnfolded)}>
            {isUnfolded ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
            {title}
          </button>
        </h2>
        <span className="fold-summary">{summary}</span>
      </div>
      {isUnfolded && children}
    </div>
  );
}

export function RunBadge({ index }: { index: number }): ReactElement {
  return (
    <span className="run-badge" style={{ background: RUN_COLORS[index] }}>
      {RUN_LETTERS[index]}
    </span>
  );
}

interface RampProps {
  readonly colors: readonly string[];
  readonly least: string;
  readonly greatest: string;
}

export function Ramp({ colors, least, greatest }: RampProps): ReactElement {
  return (
    <div className="ramp" role="img" aria-label={`Colours from ${least} to ${greatest}`}>
      <span>{least}</span>
      <span className="grow" style={{ background: `linear-gradient(to right, ${colors.join(', ')})` }} />
      <span>{greatest}</span>
    </div>
  );
}

interface SettingProps<Value> {
  readonly label: string;
  readonly help: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function NumberRow({
  label,
  help,
  value,
  rules,
  onChange,
}: SettingProps<number> & { rules: NumberRules }): ReactElement {
  return (
    <Row label={label} help={help}>
      <NumberInput
        label={label}
        value={value}
        rules={rules}
        onChange={(change) => onChange(Number(change(value)))}
      />
    </Row>
  );
}

export function CheckRow({ label, help, value, onChange }: SettingProps<boolean>): ReactElement {
  return (
    <Row label={label} help={help}>
      <Checkbox label={label} checked={value} onChange={onChange} />
    </Row>
  );
}
