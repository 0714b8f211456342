import { Ban, Eraser, Footprints, type LucideIcon } from 'lucide-react';
import { clamp } from '#shared/base/values.ts';
import { type Command, inCategory } from '../commands/command.ts';
import { selectedObjects } from '../state/selection.ts';
import { chooseTool, useSession } from '../state/session.ts';
import { toggleConnection, WAYPOINT } from './connections.ts';
import {
  BRUSH_LABELS,
  BRUSH_TOOL,
  type BrushMode,
  GRAPHS_PAGE,
  type GraphLayer,
  setBrush,
  showLayer,
  useGraphs,
} from './state.ts';

type Entry = Omit<Command, 'category'>;

export const LARGEST_BRUSH = 32;

function holdsBrush(): boolean {
  return useSession.getState().tool === BRUSH_TOOL;
}

function modeCommand(mode: BrushMode, icon: LucideIcon): Entry {
  return {
    id: `graphs.brush.${mode}`,
    label: BRUSH_LABELS[mode],
    icon,
    checked: () => holdsBrush() && useGraphs.getState().brush.mode === mode,
    run() {
      setBrush({ mode });
      chooseTool(BRUSH_TOOL);
    },
  };
}

function sizeCommand(id: string, label: string, key: string, by: number): Entry {
  return {
    id: `graphs.size.${id}`,
    label,
    keys: [key],
    repeats: true,
    enabled: holdsBrush,
    run: () => setBrush({ size: clamp(useGraphs.getState().brush.size + by, 1, LARGEST_BRUSH) }),
  };
}

function layerCommand(layer: GraphLayer, label: string): Entry {
  const checked = (): boolean =>
    useSession.getState().page === GRAPHS_PAGE && useGraphs.getState().layers[layer];
  return {
    id: `graphs.show.${layer}`,
    label,
    checked,
    run() {
      showLayer(layer, !checked());
      useSession.setState({ page: GRAPHS_PAGE });
    },
  };
}

function hasTwoWaypointsSelected(): boolean {
  return (
    useSession.getState().selection.size === 2 &&
    selectedObjects().every(({ kind }) => kind === WAYPOINT.name)
  );
}

function toggleSelectedPair(): void {
  const [first, second] = selectedObjects();
  toggleConnection(first, second);
}

export const GRAPH_COMMANDS = inCategory('Graphs', [
  modeCommand('blocked', Ban),
  modeCommand('costly', Footprints),
  modeCommand('erase', Eraser),
  sizeCommand('smaller', 'Smaller brush', 'Shift+[', -1),
  sizeCommand('larger', 'Larger brush', 'Shift+]', 1),
  {
    id: 'graphs.connect',
    label: 'Connect or disconnect the two selected waypoints',
    enabled: hasTwoWaypointsSelected,
    run: toggleSelectedPair,
  },
  layerCommand('cells', 'Show the grid’s cells'),
  layerCommand('clusters', 'Show clusters and portals'),
  layerCommand('connections', 'Show the waypoint graph'),
]);
