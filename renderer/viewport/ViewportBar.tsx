import { Eye, Video } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { MenuButton } from '../commands/MenuButton.tsx';
import { cameraMenu, overlayMenu } from '../commands/menus.ts';
import { showAgent, useShownAgentIndex } from '../pages/AgentSection.tsx';
import { useDocument } from '../state/document.ts';
import { SHADINGS } from '../state/preferences.ts';
import { SELECT_TOOL, useSession } from '../state/session.ts';
import { Select } from '../ui/Select.tsx';

/** Whose navmesh is shown and searched. */
function AgentChoice(): ReactElement | null {
  const agents = useDocument((document) => document.level.settings.agents);
  const index = useShownAgentIndex();
  if (agents.length === 1) return null;
  const options = agents.map(({ id }) => ({ value: id, label: id }));
  return (
    <div className="cluster">
      <Select label="Agent shown" value={agents[index].id} options={options} onChange={showAgent} />
    </div>
  );
}

export function ViewportBar(): ReactElement {
  return (
    <div className="viewport-bar">
      <div className="cluster">
        <MenuButton icon={Eye} label="Overlays" items={overlayMenu} />
        <MenuButton icon={Video} label="Camera" items={cameraMenu} />
      </div>
      <div className="cluster" role="group" aria-label="Shading">
        {SHADINGS.map((shading) => (
          <CommandIconButton key={shading} id={`view.shading.${shading}`} />
        ))}
      </div>
      <AgentChoice />
    </div>
  );
}

export function EmptyLevelHint(): ReactElement | null {
  const isEmpty = useDocument(
    ({ level }) => level.objects.length === 0 && level.settings.geometry.length === 0,
  );
  const isIdle = useSession((session) => session.tool === SELECT_TOOL);
  if (!isEmpty || !isIdle) return null;
  return (
    <div className="empty-level">
      <p>This level is empty. Bring in its geometry, or start by drawing a floor.</p>
      <div className="button-row">
        <CommandButton id="file.import" />
        <CommandButton id="tool.add-block" label="Draw a block" />
      </div>
    </div>
  );
}
