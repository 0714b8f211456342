import type { ReactElement } from 'react';
import { destructible } from '#shared/kinds/destructible.ts';
import { PageList } from '../pages/KindPage.tsx';
import { Properties } from '../pages/Properties.tsx';
import { ChainSection } from './chain/ChainSection.tsx';

export function DestructiblesPage(): ReactElement {
  return (
    <>
      <PageList page={destructible.page} />
      <ChainSection />
      <Properties page={destructible.page} />
    </>
  );
}
