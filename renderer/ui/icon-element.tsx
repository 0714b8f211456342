import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { memoize } from '#shared/base/memoize.ts';

/** The very same element each time, which React then does not render again. */
export const iconElement = memoize((Icon: LucideIcon): ReactElement => <Icon aria-hidden />);
