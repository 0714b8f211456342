import { createElement, type DragEvent, Fragment, type ReactElement } from 'react';
import type { Kind } from '#shared/level/kind.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { commandOf } from '../commands/command.ts';
import { shortcutOf, useKeymap } from '../commands/keymap.ts';
import { useDocument } from '../state/document.ts';
import { chooseTool, SELECT_TOOL, useSession } from '../state/session.ts';
import { toolIdOf } from '../tools/kind-tool.ts';
import { setDraggedPaletteItem } from '../tools/palette-drag.ts';
import { iconOf } from '../ui/kind-icons.ts';
import { Section } from '../ui/layout.tsx';
import { Tooltip } from '../ui/Tooltip.tsx';

function Tile({ kind, prefab }: { kind: Kind; prefab?: Prefab }): ReactElement {
  const tool = toolIdOf(kind);
  const inHand = useSession(
    (session) => session.tool === tool && (session.toolPrefab ?? kind.defaultPrefab) === prefab?.id,
  );
  const shortcut = useKeymap(() =>
    prefab?.id === kind.defaultPrefab ? shortcutOf(commandOf(`tool.${tool}`)) : undefined,
  );
  const color = prefab?.values.color as string | undefined;
  const startDrag = (event: DragEvent): void => {
    event.dataTransfer.setData('application/x-navwright-kind', kind.name);
    event.dataTransfer.effectAllowed = 'copy';
    setDraggedPaletteItem({ kind: kind.name, prefab: prefab?.id });
  };
  return (
    <Tooltip
      text={`${kind.help} Drag it into the viewport, or click here and then there.`}
      shortcut={shortcut}
      side="top"
    >
      <button
        type="button"
        className="tile"
        draggable
        aria-pressed={inHand}
        onClick={() => (inHand ? chooseTool(SELECT_TOOL) : chooseTool(tool, prefab?.id))}
        onDragStart={startDrag}
        onDragEnd={() => setDraggedPaletteItem(undefined)}
      >
        {createElement(iconOf(kind, prefab?.values), { 'aria-hidden': true, color })}
        <span>{prefab?.name ?? kind.label}</span>
      </button>
    </Tooltip>
  );
}

export function Palette(): ReactElement {
  const { kinds, prefabs } = useDocument((document) => document.compiler.resolver);
  const placeable = [...kinds.values()].filter((kind) => kind.placement);
  return (
    <Section title="Palette">
      <div className="palette">
        {placeable.map((kind) => (
          <Fragment key={kind.name}>
            {!kind.defaultPrefab && <Tile kind={kind} />}
            {[...prefabs.values()]
              .filter((prefab) => prefab.kind === kind.name)
              .map((prefab) => (
                <Tile key={prefab.id} kind={kind} prefab={prefab} />
              ))}
          </Fragment>
        ))}
      </div>
    </Section>
  );
}
