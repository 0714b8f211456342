import { createElement, type DragEvent, type ReactElement, useRef, useState } from 'react';
import type { Kind } from '#shared/level/kind.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { commandOf } from '../commands/command.ts';
import { shortcutOf, useKeymap } from '../commands/keymap.ts';
import { useDocument } from '../state/document.ts';
import { usePrefabsOf } from '../state/prefabs.ts';
import { chooseTool, SELECT_TOOL, useSession } from '../state/session.ts';
import { toolIdOf } from '../tools/kind-tool.ts';
import { setDraggedPaletteItem } from '../tools/palette-drag.ts';
import { iconOf } from '../ui/kind-icons.ts';
import { Section } from '../ui/layout.tsx';
import { Tooltip } from '../ui/Tooltip.tsx';
import { shelvesOf } from './palette-shelves.ts';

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

function KindTiles({ kind }: { kind: Kind }): ReactElement {
  const ofKind = usePrefabsOf(kind);
  return (
    <>
      {!kind.defaultPrefab && <Tile kind={kind} />}
      {ofKind.map((prefab) => (
        <Tile key={prefab.id} kind={kind} prefab={prefab} />
      ))}
    </>
  );
}

/** The shelves lie side by side, and one is in view. Tab and a sideways scroll pass from each to the next. */
export function Palette(): ReactElement {
  const shelves = shelvesOf(useDocument((document) => document.compiler.resolver.kinds).values());
  const strip = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const turners = shelves.map(({ name }, index) => (
    <button
      key={name}
      type="button"
      className="shelf-name"
      aria-current={index === shown}
      onClick={() => strip.current?.scrollTo({ left: index * strip.current.clientWidth })}
    >
      {name}
    </button>
  ));
  return (
    <Section title="Palette" actions={turners}>
      <div
        ref={strip}
        className="palette"
        onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
          setShown(Math.round(scrollLeft / clientWidth))
        }
      >
        {shelves.map(({ name, kinds }) => (
          <div key={name} className="shelf" role="group" aria-label={`${name} shelf`}>
            {kinds.map((kind) => (
              <KindTiles key={kind.name} kind={kind} />
            ))}
          </div>
        ))}
      </div>
    </Section>
  );
}
