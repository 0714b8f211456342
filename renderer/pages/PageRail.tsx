// The tabs of the property pages: icons in groups. Pointing at any of them spells out all their names.
import { Tabs } from 'radix-ui';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { PAGE_TABS } from './tabs.ts';

export function PageRail(): ReactElement {
  const [showsNames, setShowsNames] = useState(false);
  const hideNames = (): void => setShowsNames(false);
  // Not for the open page's tab: the pointer rests there after a click, and the names would hide that page.
  const offerNames = ({ target }: SyntheticEvent): void => {
    if (target instanceof Element && target.closest('[role=tab][data-state=inactive]')) setShowsNames(true);
  };
  return (
    <Tabs.List
      className="page-rail"
      aria-label="Property pages"
      data-names={showsNames}
      onPointerMove={offerNames}
      onKeyUp={offerNames}
      onPointerLeave={hideNames}
      onClick={hideNames}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || hideNames()}
    >
      {PAGE_TABS.map(({ id, label, icon: Icon, startsGroup }) => (
        <Tabs.Trigger key={id} value={id} data-group={startsGroup}>
          <Icon aria-hidden />
          <span className="page-rail-name">
            {startsGroup && <span className="page-rail-group" data-name={startsGroup} aria-hidden />}
            {label}
          </span>
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
