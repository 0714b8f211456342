import type { ReactElement } from 'react';
import { destructible } from '#shared/kinds/destructible.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { PageList } from '../pages/KindPage.tsx';
import { Properties } from '../pages/Properties.tsx';
import { ButtonRow } from '../ui/layout.tsx';
import { ChainSection } from './chain/ChainSection.tsx';

export function DestructiblesPage(): ReactElement {
  return (
    <>
      <PageList page={destructible.page} />
      <div className="section">
        <ButtonRow>
          <CommandButton id="prefab.new" label="New prefab…" />
          <CommandButton id="prefab.edit" />
        </ButtonRow>
      </div>
      <ChainSection />
      <Properties page={destructible.page} />
    </>
  );
}
