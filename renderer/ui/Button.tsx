import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { iconElement } from './icon-element.tsx';
import { Tooltip } from './Tooltip.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  readonly primary?: boolean;
}

export function Button({ icon, primary, children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={primary ? 'button primary' : 'button'} {...rest}>
      {icon && iconElement(icon)}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  readonly label: string;
  readonly shortcut?: string;
  readonly pressed?: boolean;
}

export function IconButton({ icon, label, shortcut, pressed, ...rest }: IconButtonProps): ReactElement {
  return (
    <Tooltip text={label} shortcut={shortcut}>
      <button type="button" className="icon-button" aria-label={label} aria-pressed={pressed} {...rest}>
        {iconElement(icon)}
      </button>
    </Tooltip>
  );
}
