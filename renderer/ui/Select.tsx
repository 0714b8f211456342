import type { ReactElement } from 'react';

export interface Option {
  readonly value: string;
  readonly label: string;
}

interface SelectProps {
  readonly label: string;
  /** Undefined shows `placeholder`. */
  readonly value: string | undefined;
  readonly options: readonly Option[];
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly onChange: (value: string) => void;
}

// No id can hold it, so it never collides with a real option.
const NO_VALUE = '\0';

export function Select({
  label,
  value,
  options,
  placeholder,
  disabled,
  onChange,
}: SelectProps): ReactElement {
  const isMissing = value !== undefined && !options.some((option) => option.value === value);
  return (
    <select
      aria-label={label}
      value={value ?? NO_VALUE}
      disabled={disabled}
      onChange={(event) => onChange(event.target.value)}
    >
      {value === undefined && (
        <option value={NO_VALUE} disabled>
          {placeholder ?? 'Mixed'}
        </option>
      )}
      {isMissing && <option value={value}>{value} (missing)</option>}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
