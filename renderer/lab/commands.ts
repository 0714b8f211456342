import {
  Ban,
  ChevronsLeft,
  ChevronsRight,
  Columns2,
  Download,
  Eraser,
  FastForward,
  FileJson,
  Flame,
  FlaskConical,
  Hourglass,
  RotateCcw,
  Square,
  StepForward,
} from 'lucide-react';
import { runUntil, stepFrame } from '../actions/replay.ts';
import { inCategory } from '../commands/command.ts';
import { useDocument } from '../state/document.ts';
import { shownNav } from '../state/nav.ts';
import { focusedRun, setConditions, useSearch } from '../state/search.ts';
import { addMethod, stopComparing } from './comparing.ts';
import { exportComparison, exportHeat, exportTests, exportTrace } from './export.ts';
import { sampleHeat, useHeat } from './heat.ts';
import { MOST_METHODS } from './methods.ts';
import { saveQueryAsTest, testsOf } from './path-tests.ts';
import { hasFadingScores, passTime, toggleTime } from './scores.ts';
import { useLab } from './state.ts';
import { heatWorker } from './worker/lab-client.ts';

const isQueued = (): boolean => useSearch.getState().outcome?.schedule !== undefined;
const isSampling = (): boolean => useHeat.getState().progress !== undefined;
const hasRun = (): boolean => focusedRun() !== undefined;

export const LAB_COMMANDS = inCategory('Search lab', [
  {
    id: 'replay.until',
    label: 'Run until the node under the cursor',
    icon: FastForward,
    keys: ['Shift+Space'],
    enabled: () => useSearch.getState().hovered !== undefined,
    run: () => runUntil(useSearch.getState().hovered),
  },
  {
    id: 'replay.frame-back',
    label: 'Back one frame of the queue',
    icon: ChevronsLeft,
    keys: ['Alt+,'],
    repeats: true,
    enabled: isQueued,
    run: () => stepFrame(-1),
  },
  {
    id: 'replay.frame-forward',
    label: 'Forward one frame of the queue',
    icon: ChevronsRight,
    keys: ['Alt+.'],
    repeats: true,
    enabled: isQueued,
    run: () => stepFrame(1),
  },
  {
    id: 'lab.compare.add',
    label: 'Compare with another search',
    icon: Columns2,
    enabled: () => useSearch.getState().methods.length < MOST_METHODS,
    run: addMethod,
  },
  {
    id: 'lab.compare.stop',
    label: 'Stop comparing',
    icon: Square,
    enabled: () => useSearch.getState().methods.length > 1,
    run: stopComparing,
  },
  {
    id: 'lab.heat.sample',
    label: 'Sample the heat map',
    icon: Flame,
    enabled: () => shownNav() !== undefined && !isSampling(),
    run: sampleHeat,
  },
  {
    id: 'lab.heat.cancel',
    label: 'Cancel the sampling',
    icon: Ban,
    enabled: isSampling,
    run: () => heatWorker.stop(),
  },
  {
    id: 'lab.heat.show',
    label: 'Show the heat map',
    enabled: () => useHeat.getState().heat !== undefined,
    checked: () => useHeat.getState().isShown,
    run: () => useHeat.setState(({ isShown }) => ({ isShown: !isShown })),
  },
  {
    id: 'lab.scores.time',
    label: 'Let the scores fade',
    icon: Hourglass,
    enabled: hasFadingScores,
    checked: () => useLab.getState().isTimePassing,
    run: toggleTime,
  },
  {
    id: 'lab.scores.second',
    label: 'Fade the scores by a second',
    icon: StepForward,
    enabled: hasFadingScores,
    run: () => passTime(1),
  },
  {
    id: 'lab.scores.clear',
    label: 'Clear the scores',
    icon: Eraser,
    enabled: () => useSearch.getState().conditions.scores.length > 0,
    run: () => setConditions({ scores: [] }),
  },
  {
    id: 'lab.blockers.reset',
    label: 'Put the blockers back',
    icon: RotateCcw,
    enabled: () => useSearch.getState().conditions.blockers.length > 0,
    run: () => setConditions({ blockers: [] }),
  },
  {
    id: 'lab.test',
    label: 'Save the query as a test',
    icon: FlaskConical,
    enabled: hasRun,
    run: saveQueryAsTest,
  },
  {
    id: 'lab.export.searches',
    label: 'Export the searches as CSV…',
    icon: Download,
    enabled: () => useSearch.getState().measures?.micros !== undefined,
    run: exportComparison,
  },
  {
    id: 'lab.export.trace',
    label: 'Export the trace as JSON…',
    icon: FileJson,
    enabled: hasRun,
    run: exportTrace,
  },
  {
    id: 'lab.export.heat',
    label: 'Export the sampled queries as CSV…',
    icon: Download,
    enabled: () => useHeat.getState().heat !== undefined,
    run: exportHeat,
  },
  {
    id: 'lab.export.tests',
    label: 'Export the test results as CSV…',
    icon: Download,
    enabled: () => testsOf(useDocument.getState()).length > 0,
    run: exportTests,
  },
]);
