import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { clamp, roundTo } from '#shared/base/values.ts';
import { isRange } from '#shared/level/fields.ts';
import { trackDrag } from './drag.ts';
import { formatNumber, type NumberRules, type NumberValue, parseNumber } from './number-text.ts';
import { TextInput } from './TextInput.tsx';

/** From a value to the next. With several objects selected, it is applied to each one's own. */
type NumberChange = (current: NumberValue | undefined) => NumberValue | undefined;

export interface Scrub {
  update(change: NumberChange): void;
  finish(): void;
  cancel(): void;
}

interface NumberInputProps {
  readonly label: string;
  readonly value: NumberValue | undefined;
  readonly rules: NumberRules;
  readonly mixed?: boolean;
  /** Clearing the text sets undefined. */
  readonly optional?: boolean;
  /** What an empty field comes to. */
  readonly automatic?: number;
  readonly axis?: 'x' | 'y' | 'z';
  readonly onChange: (change: NumberChange) => void;
  /** Starts a drag that is one change however far it goes. Without it, each move is a change. */
  readonly onScrub?: () => Scrub;
}

const PIXELS_PER_STEP = 6;

/** A number that can be typed, stepped with the arrow keys, or scrubbed by dragging across it. */
export function NumberInput(props: NumberInputProps): ReactElement {
  const { label, value, rules, mixed, optional, automatic, axis, onChange } = props;

  const shiftBy = (steps: number): NumberChange => {
    const shift = (number: number): number =>
      clamp(roundTo(number + steps * rules.step, rules.integer ? 0 : 4), rules.min, rules.max);
    return (current = automatic ?? 0) =>
      isRange(current) ? { min: shift(current.min), max: shift(current.max) } : shift(current);
  };

  const commit = (text: string): string | undefined => {
    const parsed = text.trim() === '' && optional ? undefined : parseNumber(text, rules);
    if (typeof parsed === 'string') return parsed;
    onChange(() => parsed);
    return undefined;
  };

  const stepByKey = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    onChange(shiftBy((event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1)));
  };

  const directScrub = (): Scrub => ({
    update: (change) => onChange(() => change(value)),
    finish: () => undefined,
    cancel: () => onChange(() => value),
  });

  const startScrub = (press: PointerEvent<HTMLInputElement>): void => {
    const input = press.currentTarget;
    if (press.button !== 0 || document.activeElement === input || input.matches(':disabled')) return;
    press.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    let scrub: Scrub | undefined;
    trackDrag(press, {
      move(event) {
        scrub ??= (props.onScrub ?? directScrub)();
        const steps = Math.round((event.clientX - press.clientX) / PIXELS_PER_STEP);
        scrub.update(shiftBy(event.shiftKey ? steps / 10 : steps));
      },
      end: () => (scrub ? scrub.finish() : input.focus()),
      cancel: () => scrub?.cancel(),
    });
  };

  const idle =
    automatic === undefined ? (rules.whenEmpty ?? 'auto') : `auto (${formatNumber(roundTo(automatic, 3))})`;
  return (
    <span className="number-input" data-axis={axis}>
      <TextInput
        label={label}
        value={mixed || value === undefined ? '' : formatNumber(value)}
        placeholder={mixed ? 'Mixed' : idle}
        inputMode="decimal"
        onCommit={commit}
        onKeyDown={stepByKey}
        onPointerDown={startScrub}
        onFocus={(event) => event.target.select()}
      />
      <span className="unit" aria-hidden>
        {rules.unit}
      </span>
    </span>
  );
}
