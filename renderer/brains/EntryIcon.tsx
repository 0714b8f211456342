import {
  ArrowDownWideNarrow,
  CircleHelp,
  Columns3,
  Diamond,
  type LucideIcon,
  Split,
  TriangleAlert,
  Zap,
} from 'lucide-react';
import { createElement, type ReactElement } from 'react';
import type { Entry } from '#shared/sim/npcs/brains/entry.ts';
import { entryOf } from '#shared/sim/npcs/library/index.ts';

const OF_ROLE: Readonly<Record<Entry['role'], LucideIcon>> = {
  composite: ArrowDownWideNarrow,
  decorator: Diamond,
  condition: CircleHelp,
  action: Zap,
};

const OF_TYPE = new Map<string, LucideIcon>([
  ['selector', Split],
  ['parallel', Columns3],
]);

export function EntryIcon({ type }: { readonly type: string }): ReactElement {
  const role = entryOf(type)?.role;
  const icon = OF_TYPE.get(type) ?? (role ? OF_ROLE[role] : TriangleAlert);
  return createElement(icon, { 'aria-hidden': true, className: role && `entry-${role}` });
}
