import {
  ArrowUpFromLine,
  CircleDot,
  Merge,
  Slash,
  Move3d,
  Pyramid,
  Slice,
  Triangle,
  type LucideIcon,
} from 'lucide-react';
import { type Element, ELEMENTS } from '#shared/level/mesh-edit/selection.ts';
import { type Command, inCategory } from '../commands/command.ts';
import { NUDGES } from '../commands/edit-commands.ts';
import { chooseTool, SELECT_TOOL } from '../state/session.ts';
import * as actions from './actions.ts';
import { goToNextFlaw } from './flaws.ts';
import { makeMeshFrom, MESH_SOURCES } from './sources.tsx';
import { canBeEdited, inHand, isEditingMesh, MESH_TOOL, useMeshEdit } from './state.ts';
import { ELEMENT_PLURALS } from './wording.ts';

const ELEMENT_ICONS: Readonly<Record<Element, LucideIcon>> = {
  vertex: CircleDot,
  edge: Slash,
  triangle: Triangle,
};

function hasEditableMesh(): boolean {
  const { mesh } = useMeshEdit.getState();
  return mesh !== undefined && canBeEdited(mesh);
}

/** These keys are Blender's. They stay enabled whatever is selected, so that a key never has two meanings in the tool. */
const WHILE_EDITING: readonly Omit<Command, 'category'>[] = [
  ...ELEMENTS.map((element, index) => ({
    id: `mesh.element.${element}`,
    label: `Select ${ELEMENT_PLURALS[element]}`,
    icon: ELEMENT_ICONS[element],
    keys: [String(index + 1)],
    checked: () => useMeshEdit.getState().selection.element === element,
    run: () => actions.chooseElement(element),
  })),
  { id: 'mesh.edit.grab', label: 'Grab', icon: Move3d, keys: ['G'], run: actions.grabElements },
  {
    id: 'mesh.edit.extrude',
    label: 'Extrude open edges',
    icon: ArrowUpFromLine,
    keys: ['E'],
    run: actions.extrudeSelection,
  },
  { id: 'mesh.edit.fill', label: 'Make a triangle', icon: Triangle, keys: ['F'], run: actions.fillTriangle },
  { id: 'mesh.edit.split', label: 'Split edges', icon: Slice, keys: ['S'], run: actions.splitSelection },
  {
    id: 'mesh.edit.combine',
    label: 'Combine close vertices',
    icon: Merge,
    keys: ['M'],
    run: actions.combineSelection,
  },
  { id: 'mesh.select.all', label: 'Select the whole mesh', keys: ['A'], run: actions.selectAllElements },
  { id: 'mesh.select.linked', label: 'Select linked', keys: ['L'], run: actions.selectLinkedElements },
  { id: 'mesh.select.frame', label: 'Frame the selected part', keys: ['.'], run: actions.frameElements },
  { id: 'mesh.select.flaw', label: 'Go to the next flaw', keys: ['N'], run: () => goToNextFlaw() },
];

/** They come first in the list of commands, so that while they are enabled their keys are theirs. */
export const MESH_COMMANDS = inCategory('Mesh', [
  ...MESH_SOURCES.flatMap((source) => [
    { id: `mesh.new.${source.id}`, label: `New mesh from ${source.label}`, run: () => makeMeshFrom(source) },
    {
      id: `mesh.add.${source.id}`,
      label: `Add to the mesh from ${source.label}`,
      enabled: hasEditableMesh,
      run: () => makeMeshFrom(source, inHand().mesh.id),
    },
  ]),
  {
    id: 'mesh.toggle',
    label: 'Start or finish editing',
    icon: Pyramid,
    keys: ['Tab'],
    enabled: hasEditableMesh,
    run: () => chooseTool(isEditingMesh() ? SELECT_TOOL : MESH_TOOL),
  },
  ...WHILE_EDITING.map((command) => ({ ...command, enabled: isEditingMesh })),
]);

/** What commands for whole objects do instead while a mesh is being edited. Those with nothing are disabled. */
const INSIDE_A_MESH = new Map<string, (() => void) | undefined>([
  ['edit.delete', actions.deleteElements],
  ['edit.select-all', actions.selectAllElements],
  ['edit.select-none', actions.selectNoElements],
  ['edit.drop', actions.dropElements],
  ['view.frame-selection', actions.frameElements],
  ...NUDGES.map(
    ([name, , direction]) => [`edit.nudge.${name}`, () => actions.nudgeElements(direction)] as const,
  ),
  ...['edit.cut', 'edit.duplicate', 'edit.turn.left', 'edit.turn.right'].map(
    (id) => [id, undefined] as const,
  ),
]);

/** The same command, turned to the selected vertices, edges or triangles while a mesh is being edited. */
export function reachingIntoMeshes(command: Command): Command {
  if (!INSIDE_A_MESH.has(command.id)) return command;
  const inside = INSIDE_A_MESH.get(command.id);
  return {
    ...command,
    enabled: () => (isEditingMesh() ? inside !== undefined : (command.enabled?.() ?? true)),
    run: () => (isEditingMesh() ? inside?.() : command.run()),
  };
}
