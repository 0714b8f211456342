import {
  ArrowLeftRight,
  Eraser,
  Footprints,
  Play,
  RefreshCw,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
  Stethoscope,
  X,
} from 'lucide-react';
import { findLinkSuggestions } from '../actions/link-suggestions.ts';
import { clearSearch, scrubTo, stepBy, swapSearchEnds, togglePlaying } from '../actions/replay.ts';
import { bakeAgain, cancelBake } from '../derived/auto-bake.ts';
import { cancelGeometryLoading } from '../derived/load-geometry.ts';
import { isGeometryLoading } from '../state/geometry.ts';
import { useNav } from '../state/nav.ts';
import { askProbe } from '../state/probe.ts';
import { focusedRun, lastStep, useSearch } from '../state/search.ts';
import { chooseTool, useSession } from '../state/session.ts';
import { probeTool } from '../tools/probe-tool.ts';
import { inCategory } from './command.ts';

const canReplay = (): boolean => lastStep() > 0;

function walkAgain(): void {
  scrubTo(lastStep());
  useSearch.setState(({ walks }) => ({ walks: walks + 1 }));
}

function probeSearchEnds(): void {
  const { start, goal } = useSearch.getState();
  askProbe(start, goal);
  // The path's flags are not drawn on the probe's page, so a click must not move them.
  chooseTool(probeTool.id);
}

function suggestLinks(): Promise<void> {
  useSession.setState({ page: 'links' });
  return findLinkSuggestions();
}

function cancelWork(): void {
  if (isGeometryLoading()) cancelGeometryLoading();
  else cancelBake();
}

export const NAV_COMMANDS = inCategory('Navigation', [
  { id: 'nav.bake', label: 'Bake again', icon: RefreshCw, keys: ['Ctrl+Shift+B'], run: bakeAgain },
  { id: 'nav.suggest-links', label: 'Suggest links', run: suggestLinks },
  {
    id: 'nav.cancel',
    label: 'Cancel the bake',
    icon: X,
    enabled: () => useNav.getState().status === 'baking',
    run: cancelWork,
  },
  {
    id: 'replay.play',
    label: 'Play or pause the search',
    icon: Play,
    keys: ['Space'],
    enabled: canReplay,
    run: togglePlaying,
  },
  {
    id: 'replay.back',
    label: 'Step back',
    icon: StepBack,
    keys: [','],
    repeats: true,
    enabled: canReplay,
    run: () => stepBy(-1),
  },
  {
    id: 'replay.forward',
    label: 'Step forward',
    icon: StepForward,
    keys: ['.'],
    repeats: true,
    enabled: canReplay,
    run: () => stepBy(1),
  },
  {
    id: 'replay.start',
    label: 'Go to the start of the search',
    icon: SkipBack,
    keys: ['Shift+,'],
    enabled: canReplay,
    run: () => scrubTo(0),
  },
  {
    id: 'replay.end',
    label: 'Go to the end of the search',
    icon: SkipForward,
    keys: ['Shift+.'],
    enabled: canReplay,
    run: () => scrubTo(lastStep()),
  },
  {
    id: 'search.walk',
    label: 'Walk the path again',
    icon: Footprints,
    enabled: () => Boolean(focusedRun()?.ground.length),
    run: walkAgain,
  },
  {
    id: 'search.why',
    label: 'Why is there no path?',
    icon: Stethoscope,
    enabled: () => useSearch.getState().goal !== undefined,
    run: probeSearchEnds,
  },
  {
    id: 'search.swap',
    label: 'Swap start and goal',
    icon: ArrowLeftRight,
    enabled: () => useSearch.getState().goal !== undefined,
    run: swapSearchEnds,
  },
  {
    id: 'search.clear',
    label: 'Clear the path',
    icon: Eraser,
    keys: ['Shift+T'],
    enabled: () => useSearch.getState().start !== undefined,
    run: clearSearch,
  },
]);
