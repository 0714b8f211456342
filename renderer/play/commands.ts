import {
  Download,
  Play,
  RotateCcw,
  SkipBack,
  SkipForward,
  Square,
  StepBack,
  StepForward,
  Video,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { HEAT_KINDS } from '#shared/sim/recording/heat-sums.ts';
import { type Command, inCategory } from '../commands/command.ts';
import { preferenceToggle } from '../commands/preference-toggle.ts';
import { useSession } from '../state/session.ts';
import { HEAT_LOOKS } from './heat.ts';
import { changeSpeed, playOrPause, restart, seekTick, stepBack, stepForward, stop } from './run.ts';
import { saveInputs } from './save-inputs.ts';
import { hasRun, usePlay } from './store.ts';
import { moveThreat } from './threat.ts';
import { zoomTimeline } from './timeline/view.ts';

type Entry = Omit<Command, 'category'>;

const isStarted = (): boolean => usePlay.getState().status !== 'stopped';
const isSettled = (): boolean => usePlay.getState().status !== 'starting';
const isTimelineShown = (): boolean => hasRun() && useSession.getState().bottomTab === 'timeline';

/** They have the search replay's keys, for as long as the timeline stands in its place. */
const TIMELINE: readonly Entry[] = [
  { id: 'timeline.play', label: 'Play or pause the timeline', icon: Play, keys: ['Space'], run: playOrPause },
  { id: 'timeline.back', label: 'One tick back', icon: StepBack, keys: [','], repeats: true, run: stepBack },
  {
    id: 'timeline.forward',
    label: 'One tick on',
    icon: StepForward,
    keys: ['.'],
    repeats: true,
    run: stepForward,
  },
  {
    id: 'timeline.start',
    label: 'Go to the start of the run',
    icon: SkipBack,
    keys: ['Shift+,'],
    run: () => seekTick(0),
  },
  {
    id: 'timeline.end',
    label: 'Go to the end of the run',
    icon: SkipForward,
    keys: ['Shift+.'],
    run: () => seekTick(Infinity),
  },
  {
    id: 'timeline.zoom-in',
    label: 'Zoom in on the timeline',
    icon: ZoomIn,
    keys: ['Shift+='],
    run: () => zoomTimeline(0.5),
  },
  {
    id: 'timeline.zoom-out',
    label: 'Zoom out of the timeline',
    icon: ZoomOut,
    keys: ['Shift+-'],
    run: () => zoomTimeline(2),
  },
];

const HEAT_MAPS = HEAT_KINDS.map((kind): Entry => ({
  id: `play.heat.${kind}`,
  label: `Heat map: ${HEAT_LOOKS[kind].label.toLowerCase()}`,
  checked: () => usePlay.getState().heat === kind,
  run: () => usePlay.setState(({ heat }) => ({ heat: heat === kind ? undefined : kind })),
}));

export const PLAY_COMMANDS = inCategory('Play', [
  {
    id: 'play.toggle',
    label: 'Play or pause the level',
    icon: Play,
    keys: ['F5'],
    whileTyping: true,
    enabled: isSettled,
    run: playOrPause,
  },
  {
    id: 'play.step',
    label: 'Single step',
    icon: StepForward,
    keys: ['F6'],
    whileTyping: true,
    repeats: true,
    enabled: isSettled,
    run: stepForward,
  },
  {
    id: 'play.stop',
    label: 'Stop',
    icon: Square,
    keys: ['Shift+F5'],
    whileTyping: true,
    enabled: isStarted,
    run: stop,
  },
  {
    id: 'play.restart',
    label: 'Restart',
    icon: RotateCcw,
    keys: ['Ctrl+F5'],
    whileTyping: true,
    enabled: isStarted,
    run: restart,
  },
  { id: 'play.speed.slower', label: 'Play slower', keys: ['-'], run: () => changeSpeed(-1) },
  { id: 'play.speed.faster', label: 'Play faster', keys: ['='], run: () => changeSpeed(1) },
  {
    id: 'play.follow',
    label: 'Follow the NPC with the camera',
    icon: Video,
    keys: ['Shift+G'],
    enabled: () => hasRun() && usePlay.getState().selected !== undefined,
    checked: () => usePlay.getState().isFollowing,
    run: () => usePlay.setState(({ isFollowing }) => ({ isFollowing: !isFollowing })),
  },
  { id: 'play.mute', label: 'Mute the sounds', keys: ['Ctrl+Shift+M'], ...preferenceToggle('muted') },
  { id: 'play.remove-threat', label: 'Remove the threat', enabled: hasRun, run: () => moveThreat(undefined) },
  { id: 'play.save-inputs', label: 'Save the inputs…', icon: Download, enabled: hasRun, run: saveInputs },
  { id: 'view.show.cones', label: 'View cones', ...preferenceToggle('showCones') },
  { id: 'view.show.states', label: 'NPC states', ...preferenceToggle('showStates') },
  { id: 'view.timeline', label: 'Timeline', run: () => useSession.setState({ bottomTab: 'timeline' }) },
  ...HEAT_MAPS,
  ...TIMELINE.map((command) => ({ ...command, enabled: isTimelineShown })),
]);
