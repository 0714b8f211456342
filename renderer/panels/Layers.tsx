import { Ellipsis } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { displayName, type Layer } from '#shared/level/level.ts';
import { changeLayer, membersOf, moveSelectionToLayer, removeLayer, renameLayer } from '../actions/layers.ts';
import { FLAG_VERBS } from '../actions/objects.ts';
import { CommandIconButton } from '../commands/CommandButton.tsx';
import { action, openContextMenu } from '../commands/context-menus.ts';
import { useDocument } from '../state/document.ts';
import { attempt } from '../state/notices.ts';
import { hasSelection, select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { IconButton } from '../ui/Button.tsx';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Section } from '../ui/layout.tsx';
import { Tooltip } from '../ui/Tooltip.tsx';
import { Switches } from './Switches.tsx';

function LayerRow({ layer }: { layer: Layer }): ReactElement {
  const isActive = useSession((session) => session.activeLayer === layer.id && !layer.hidden && !layer.off);
  const name = displayName(layer);
  const showMenu = ({ currentTarget }: MouseEvent): void => {
    const { right, top } = currentTarget.getBoundingClientRect();
    openContextMenu({ clientX: right, clientY: top }, [
      action('Select its objects', () => select(membersOf(layer))),
      { ...action('Move the selection here', () => moveSelectionToLayer(layer.id)), enabled: hasSelection },
      action('Rename…', () => renameLayer(layer)),
      action('Remove the layer, keep its objects', () => removeLayer(layer)),
    ]);
  };
  return (
    <div className="list-row layer" onContextMenu={showMenu}>
      <Tooltip text="Off leaves its objects out of the bake and the exports">
        <span className="layer-power">
          <Checkbox
            label={`${name} is on`}
            checked={!layer.off}
            onChange={(on) => changeLayer(on ? 'Switch on' : 'Switch off', layer, { off: !on || undefined })}
          />
        </span>
      </Tooltip>
      <Tooltip
        text={isActive ? 'New objects go into this layer' : 'Click to put new objects into this layer'}
      >
        <button
          type="button"
          className="list-button"
          aria-current={isActive}
          onClick={() => useSession.setState({ activeLayer: isActive ? undefined : layer.id })}
          onDoubleClick={() => attempt(() => renameLayer(layer))}
        >
          <span className="grow">{name}</span>
        </button>
      </Tooltip>
      <Switches
        name={name}
        hidden={layer.hidden}
        locked={layer.locked}
        onSwitch={(flag, on) => changeLayer(FLAG_VERBS[flag][Number(on)], layer, { [flag]: on || undefined })}
      />
      <IconButton icon={Ellipsis} label={`More for ${name}`} onClick={showMenu} />
    </div>
  );
}

export function Layers(): ReactElement {
  const layers = useDocument((document) => document.committed.settings.layers);
  return (
    <Section title="Layers" actions={<CommandIconButton id="edit.add-layer" />}>
      <div className="layers">
        {layers.map((layer) => (
          <LayerRow key={layer.id} layer={layer} />
        ))}
      </div>
    </Section>
  );
}
