import { type ReactElement, useEffect, useState } from 'react';
import { Group, type LayoutChangedMeta, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { Pages } from '../pages/Pages.tsx';
import { BottomPanel } from '../panels/BottomPanel.tsx';
import { Layers } from '../panels/Layers.tsx';
import { Outliner } from '../panels/Outliner.tsx';
import { Palette } from '../panels/Palette.tsx';
import { PlayFrame } from '../play/PlayFrame.tsx';
import { hasRun, usePlay } from '../play/store.ts';
import { LevelOutcome } from '../scripts/LevelOutcome.tsx';
import { useDocument } from '../state/document.ts';
import { setPreferences, usePreferences } from '../state/preferences.ts';
import { Guard } from '../ui/Guard.tsx';
import { Viewport } from '../viewport/Viewport.tsx';
import { usePanelRoom } from './use-panel-room.ts';

/** Side panels keep their pixels when the window changes size; the viewport takes up the rest. */
const FIXED = { groupResizeBehavior: 'preserve-pixel-size' } as const;

/** Pixels: room for a few lanes. */
const TIMELINE_HEIGHT = 204;

function Sidebar(): ReactElement {
  const documentId = useDocument((document) => document.id);
  return (
    <aside className="sidebar" aria-label="Objects">
      <Guard name="outliner">
        <Outliner key={documentId} />
        <Layers />
      </Guard>
      <Guard name="palette">
        <Palette />
      </Guard>
    </aside>
  );
}

export function Workspace(): ReactElement {
  const [initial] = useState(usePreferences.getState);
  const left = usePanelRef();
  const right = usePanelRef();
  const bottom = usePanelRef();
  const isLive = usePlay(hasRun);
  useEffect(() => {
    const panel = bottom.current;
    if (isLive && panel && panel.getSize().inPixels < TIMELINE_HEIGHT) panel.resize(TIMELINE_HEIGHT);
  }, [isLive, bottom]);
  usePanelRoom(bottom, isLive ? TIMELINE_HEIGHT : 0);

  const remember = (_layout: unknown, { isUserInteraction }: LayoutChangedMeta): void => {
    if (!isUserInteraction) return;
    // After the panels have been laid out at their new sizes.
    requestAnimationFrame(() => {
      const [leftWidth, rightWidth, bottomHeight] = [left, right, bottom].map(
        (panel) => panel.current?.getSize().inPixels,
      );
      if (leftWidth && rightWidth && bottomHeight) setPreferences({ leftWidth, rightWidth, bottomHeight });
    });
  };

  return (
    <main className="workspace">
      <Group orientation="horizontal" onLayoutChanged={remember}>
        <Panel panelRef={left} defaultSize={initial.leftWidth} minSize={180} maxSize="40%" {...FIXED}>
          <Sidebar />
        </Panel>
        <Separator className="splitter" aria-label="Width of the outliner" />
        <Panel minSize={320}>
          <Group orientation="vertical" onLayoutChanged={remember}>
            <Panel minSize={160}>
              <Guard name="viewport">
                <div className="played">
                  <Viewport />
                  <PlayFrame />
                  <LevelOutcome />
                </div>
              </Guard>
            </Panel>
            <Separator className="splitter" aria-label="Height of the bottom panel" />
            <Panel panelRef={bottom} defaultSize={initial.bottomHeight} minSize={30} maxSize="70%" {...FIXED}>
              <BottomPanel />
            </Panel>
          </Group>
        </Panel>
        <Separator className="splitter" aria-label="Width of the property pages" />
        <Panel panelRef={right} defaultSize={initial.rightWidth} minSize={330} maxSize="45%" {...FIXED}>
          <Pages />
        </Panel>
      </Group>
    </main>
  );
}
