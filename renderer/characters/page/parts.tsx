import type { ReactElement } from 'react';
import { type Changes, withChanges } from '#shared/base/values.ts';
import type { RigSettings } from '#shared/level/rig-settings.ts';
import type { NumberRules } from '../../ui/number-text.ts';
import { NumberInput, type Scrub } from '../../ui/NumberInput.tsx';
import type { Character } from '../rig/character.ts';
import { useWorkshop } from './workshop.ts';

export interface PartProps {
  readonly character: Character;
  readonly change: (changes: Changes<RigSettings>) => void;
}

/** A record with one entry set, or taken out. Undefined if that leaves none. */
export function withEntry<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  key: string,
  value: Value | undefined,
): Record<string, Value> | undefined {
  const changed = withChanges<Record<string, Value>>(record ?? {}, { [key]: value });
  return Object.keys(changed).length > 0 ? changed : undefined;
}

interface AmountProps {
  readonly label: string;
  readonly rules: NumberRules;
  readonly value: number | undefined;
  /** What it comes to when it is left empty. Without it, it cannot be. */
  readonly automatic?: number;
  readonly onChange: (value: number | undefined) => void;
}

export function Amount({ value, automatic, onChange, ...rest }: AmountProps): ReactElement {
  const startScrub = (): Scrub => {
    let latest = value;
    const end = (): void => useWorkshop.setState({ scrub: undefined });
    useWorkshop.setState({ scrub: {} });
    return {
      update(change) {
        latest = change(value ?? automatic) as number | undefined;
        onChange(latest);
      },
      finish() {
        end();
        onChange(latest);
      },
      cancel() {
        onChange(value);
        end();
      },
    };
  };
  return (
    <NumberInput
      {...rest}
      value={value}
      automatic={automatic}
      optional={automatic !== undefined}
      onScrub={startScrub}
      onChange={(next) => onChange(next(value ?? automatic) as number | undefined)}
    />
  );
}
