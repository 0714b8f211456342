import { Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../ui/Button.tsx';

interface SwitchesProps {
  readonly name: string;
  readonly hidden?: boolean;
  readonly locked?: boolean;
  readonly onSwitch: (flag: 'hidden' | 'locked', on: boolean) => void;
}

/** The eye and the padlock of an object or a layer. */
export function Switches({ name, hidden = false, locked = false, onSwitch }: SwitchesProps): ReactElement {
  return (
    <span className="switches">
      <IconButton
        icon={locked ? Lock : LockOpen}
        label={`${locked ? 'Unlock' : 'Lock'} ${name}`}
        data-on={locked}
        onClick={() => onSwitch('locked', !locked)}
      />
      <IconButton
        icon={hidden ? EyeOff : Eye}
        label={`${hidden ? 'Show' : 'Hide'} ${name}`}
        data-on={hidden}
        onClick={() => onSwitch('hidden', !hidden)}
      />
    </span>
  );
}
