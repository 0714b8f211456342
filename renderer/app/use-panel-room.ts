import { type RefObject, useEffect, useRef } from 'react';
import type { PanelImperativeHandle } from 'react-resizable-panels';
import { useBrainEditor } from '../brains/state.ts';
import { useScriptEditor } from '../scripts/state.ts';
import { useSession } from '../state/session.ts';

/** Of the window's height. The level stays in view above it. */
const SHARE = 0.58;

/** The panel grows while it shows a graph or code, and goes back afterwards unless the user has resized it. */
export function usePanelRoom(panel: RefObject<PanelImperativeHandle | null>, leastAfter: number): void {
  const tab = useSession((session) => session.bottomTab);
  const hasBrain = useBrainEditor((editor) => editor.brain !== undefined);
  const hasScript = useScriptEditor((editor) => editor.open !== undefined);
  const needsRoom = (tab === 'brain' && hasBrain) || (tab === 'script' && hasScript);
  const grown = useRef<{ from: number; to: number }>(undefined);
  useEffect(() => {
    const handle = panel.current;
    if (!handle) return;
    const height = handle.getSize().inPixels;
    const wanted = Math.round(SHARE * window.innerHeight);
    const last = grown.current;
    if (needsRoom && last) return;
    grown.current = needsRoom && height < wanted ? { from: height, to: wanted } : undefined;
    if (grown.current) handle.resize(wanted);
    else if (last && Math.abs(height - last.to) < 2) handle.resize(Math.max(last.from, leastAfter));
  }, [needsRoom, panel, leastAfter]);
}
