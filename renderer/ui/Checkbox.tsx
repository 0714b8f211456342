import type { ReactElement } from 'react';

interface CheckboxProps {
  readonly label: string;
  /** Undefined when the selected objects differ. */
  readonly checked: boolean | undefined;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): ReactElement {
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={checked ?? false}
      ref={(input) => {
        if (input) input.indeterminate = checked === undefined;
      }}
      onChange={(event) => onChange(event.target.checked)}
    />
  );
}
