import { ArrowDownToLine, ArrowLeftRight, Copy, PackagePlus, Plus, Redo2, Trash2, Undo2 } from 'lucide-react';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { dropToFloor, nudge, turnByStep } from '../actions/arrange.ts';
import { copySelection, cutSelection, paste } from '../actions/clipboard.ts';
import { duplicateSelection } from '../actions/copies.ts';
import { addLayer } from '../actions/layers.ts';
import { clearFlagEverywhere, deleteSelection, flagSelection, selectAll } from '../actions/objects.ts';
import { isRoute, reverseRoutes } from '../actions/routes.ts';
import { saveAsPrefab } from '../files/save-as-prefab.ts';
import { currentResolver, goToStep, undo, useDocument } from '../state/document.ts';
import { hasSelection, select, selectedObjects, unlockedSelection } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { extendRoute } from '../tools/route-tool.ts';
import { inCategory } from './command.ts';

const stepsDone = (): number => useDocument.getState().done;
const hasOneSelected = (): boolean => useSession.getState().selection.size === 1;

/** A prefab is placed with its kind's tool, so the kind needs one. */
const canBecomePrefab = (object: LevelObject): boolean =>
  !isRoute(object) && currentResolver().kindOf(object).placement !== undefined;

export const NUDGES: readonly [name: string, key: string, direction: Vec3][] = [
  ['left', 'Left', [-1, 0, 0]],
  ['right', 'Right', [1, 0, 0]],
  ['away', 'Up', [0, 0, -1]],
  ['closer', 'Down', [0, 0, 1]],
  ['up', 'PageUp', [0, 1, 0]],
  ['down', 'PageDown', [0, -1, 0]],
];

export const EDIT_COMMANDS = inCategory('Edit', [
  {
    id: 'edit.undo',
    label: 'Undo',
    icon: Undo2,
    keys: ['Ctrl+Z'],
    repeats: true,
    enabled: () => stepsDone() > 0 || useDocument.getState().level !== useDocument.getState().committed,
    run: undo,
  },
  {
    id: 'edit.redo',
    label: 'Redo',
    icon: Redo2,
    keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    repeats: true,
    enabled: () => stepsDone() < useDocument.getState().steps.length,
    run: () => goToStep(stepsDone() + 1),
  },
  { id: 'edit.cut', label: 'Cut', keys: ['Ctrl+X'], enabled: hasSelection, run: cutSelection },
  { id: 'edit.copy', label: 'Copy', keys: ['Ctrl+C'], enabled: hasSelection, run: copySelection },
  { id: 'edit.paste', label: 'Paste', keys: ['Ctrl+V'], run: () => paste({ inPlace: false }) },
  {
    id: 'edit.paste-in-place',
    label: 'Paste in place',
    keys: ['Ctrl+Alt+V'],
    run: () => paste({ inPlace: true }),
  },
  {
    id: 'edit.duplicate',
    label: 'Duplicate',
    icon: Copy,
    keys: ['Ctrl+D', 'Shift+D'],
    enabled: hasSelection,
    run: duplicateSelection,
  },
  {
    id: 'edit.delete',
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace', 'X'],
    enabled: hasSelection,
    run: deleteSelection,
  },
  { id: 'edit.select-all', label: 'Select all', keys: ['Ctrl+A'], run: selectAll },
  {
    id: 'edit.select-none',
    label: 'Select nothing',
    keys: ['Alt+A'],
    enabled: hasSelection,
    run: () => select([]),
  },
  {
    id: 'edit.rename',
    label: 'Rename',
    keys: ['F2'],
    enabled: hasOneSelected,
    run: () => useSession.setState({ renaming: selectedObjects()[0].id }),
  },
  { id: 'edit.hide', label: 'Hide', keys: ['H'], enabled: hasSelection, run: () => flagSelection('hidden') },
  { id: 'edit.show-all', label: 'Show all', keys: ['Alt+H'], run: () => clearFlagEverywhere('hidden') },
  { id: 'edit.lock', label: 'Lock', keys: ['L'], enabled: hasSelection, run: () => flagSelection('locked') },
  { id: 'edit.unlock-all', label: 'Unlock all', keys: ['Alt+L'], run: () => clearFlagEverywhere('locked') },
  {
    id: 'edit.drop',
    label: 'Drop to floor',
    icon: ArrowDownToLine,
    keys: ['End'],
    enabled: hasSelection,
    run: dropToFloor,
  },
  ...NUDGES.map(([name, key, direction]) => ({
    id: `edit.nudge.${name}`,
    label: `Nudge ${name}`,
    keys: [key],
    repeats: true,
    enabled: hasSelection,
    run: () => nudge(direction),
  })),
  {
    id: 'edit.turn.left',
    label: 'Turn left',
    keys: ['Shift+Left'],
    repeats: true,
    enabled: hasSelection,
    run: () => turnByStep(1),
  },
  {
    id: 'edit.turn.right',
    label: 'Turn right',
    keys: ['Shift+Right'],
    repeats: true,
    enabled: hasSelection,
    run: () => turnByStep(-1),
  },
  {
    id: 'edit.extend-route',
    label: 'Add waypoints',
    icon: Plus,
    enabled: () => hasOneSelected() && unlockedSelection().some(isRoute),
    run: () => extendRoute(selectedObjects()[0]),
  },
  {
    id: 'edit.reverse-route',
    label: 'Reverse route',
    icon: ArrowLeftRight,
    enabled: () => unlockedSelection().some(isRoute),
    run: () => reverseRoutes(unlockedSelection().filter(isRoute)),
  },
  {
    id: 'edit.save-prefab',
    label: 'Save as prefab…',
    icon: PackagePlus,
    enabled: () => hasOneSelected() && selectedObjects().every(canBecomePrefab),
    run: saveAsPrefab,
  },
  { id: 'edit.add-layer', label: 'New layer…', icon: Plus, run: addLayer },
]);
