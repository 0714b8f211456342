import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { MenuButton } from '../commands/MenuButton.tsx';
import { items } from '../commands/menus.ts';

export function NewScriptButton(): ReactElement {
  return (
    <MenuButton icon={Plus} label="New script" items={() => items('script.new.', '-', 'script.import')} />
  );
}
