import { type ReactElement, useDeferredValue } from 'react';
import { ContextMenuHost } from '../commands/ContextMenuHost.tsx';
import { useApp } from '../state/app.ts';
import { useDialogs } from '../state/dialogs.ts';
import { useDocument } from '../state/document.ts';
import { Guard } from '../ui/Guard.tsx';
import { TooltipHost } from '../ui/Tooltip.tsx';
import { Banners, Notices } from './Messages.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import { Welcome } from './Welcome.tsx';
import { Workspace } from './Workspace.tsx';

function Dialogs(): ReactElement {
  const dialogs = useDialogs((state) => state.dialogs);
  return (
    <>
      {dialogs.map(({ id, content, fail }) => (
        <Guard key={id} name="dialog" onFailure={fail}>
          {content}
        </Guard>
      ))}
    </>
  );
}

export function App(): ReactElement {
  const started = useApp((app) => app.started);
  const isOpen = useDocument((document) => document.isOpen);
  // Deferred, so that React builds the workspace in slices, and not in the task that opens the level.
  const isShown = useDeferredValue(isOpen) && isOpen;
  return (
    <>
      <Guard name="toolbar">
        <TopBar />
      </Guard>
      <Banners />
      <Guard name="workspace">
        {started && (isShown ? <Workspace /> : <Welcome />)}
        {isShown && <StatusBar />}
        <ContextMenuHost />
      </Guard>
      <Dialogs />
      <Notices />
      <TooltipHost />
    </>
  );
}
