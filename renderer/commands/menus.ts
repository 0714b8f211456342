// Which commands stand where. The native menu bar, the in-page one and every pop-up are drawn from these.
import { allCommands, type Command, commandOf, isEnabled } from './command.ts';

export type MenuAction = Omit<Command, 'category'>;
export type MenuLeaf = MenuAction | typeof SEPARATOR;
interface Submenu {
  readonly label: string;
  readonly items: readonly MenuLeaf[];
}
export type MenuEntry = MenuLeaf | Submenu;

export const SEPARATOR = 'separator';

/** Commands by id. An id that ends in a dot stands for all that begin with it, and a dash is a separator. */
export function items(...ids: string[]): MenuLeaf[] {
  return ids.flatMap((id): MenuLeaf[] => {
    if (id === '-') return [SEPARATOR];
    return id.endsWith('.') ? allCommands().filter((command) => command.id.startsWith(id)) : [commandOf(id)];
  });
}

export function overlayMenu(): MenuLeaf[] {
  return items('view.show.');
}

export function cameraMenu(): MenuLeaf[] {
  const bookmarks = allCommands().filter(
    (command) => command.id.startsWith('view.bookmark.') && isEnabled(command),
  );
  return [
    ...items('view.frame-selection', 'view.frame-all', '-', 'view.from.', 'view.orthographic', '-'),
    ...bookmarks,
    ...items('view.add-bookmark'),
  ];
}

function fileMenu(): MenuEntry[] {
  return [
    ...items('file.new', 'file.open'),
    { label: 'Open recent', items: items('file.recent.', 'file.clear-recent') },
    { label: 'Open sample', items: items('file.sample.') },
    ...items('-', 'file.save', 'file.save-as', '-', 'file.import', 'file.export-all'),
    { label: 'Export once', items: items('file.export.') },
    ...items('-', 'file.backups', 'file.recover', '-', 'file.close'),
  ];
}

function editMenu(): MenuEntry[] {
  return [
    ...items('edit.undo', 'edit.redo', '-', 'edit.cut', 'edit.copy', 'edit.paste', 'edit.paste-in-place'),
    ...items('edit.duplicate', 'edit.delete', '-', 'edit.select-all', 'edit.select-none', 'edit.rename', '-'),
    { label: 'Arrange', items: items('edit.drop', '-', 'edit.nudge.', '-', 'edit.turn.') },
    { label: 'Snapping', items: items('snap.') },
    ...items('-', 'edit.hide', 'edit.show-all', 'edit.lock', 'edit.unlock-all'),
  ];
}

function viewMenu(): MenuEntry[] {
  return [
    { label: 'Camera', items: cameraMenu() },
    { label: 'Overlays', items: overlayMenu() },
    ...items('-', 'view.shading.', '-', 'view.section', 'view.section.', '-'),
    { label: 'Page', items: items('view.page.') },
    ...items('view.timeline', 'view.problems', 'view.history', 'view.find'),
  ];
}

function levelMenu(): MenuEntry[] {
  const tools = allCommands().filter((command) => command.id.startsWith('tool.add-'));
  return [
    { label: 'Add', items: tools },
    ...items('edit.add-layer', 'edit.save-prefab', 'edit.extend-route', 'edit.reverse-route', '-'),
    ...items('wiring.', 'prefab.', 'character.', '-'),
    ...items('tool.select', 'gizmo.', 'tool.measure', 'tool.probe', '-', 'tool.path'),
    { label: 'Editable mesh', items: items('mesh.new.', '-', 'mesh.add.', '-', 'tool.mesh', 'mesh.toggle') },
    { label: 'Mesh editing', items: items('mesh.element.', '-', 'mesh.edit.', '-', 'mesh.select.') },
    {
      label: 'Grid',
      items: items(
        'tool.grid-brush',
        'graphs.brush.',
        'graphs.size.',
        '-',
        'graphs.show.cells',
        'graphs.show.clusters',
      ),
    },
    {
      label: 'Waypoint graph',
      items: items('tool.connect', 'graphs.connect', '-', 'graphs.show.connections'),
    },
    { label: 'NPCs', items: items('ai.add.', '-', 'ai.generate.', 'tool.ai.') },
    { label: 'Brains', items: items('brain.show', 'brain.new.', '-', 'brain.part.', '-', 'brain.view.') },
    {
      label: 'Scripts',
      items: [
        ...items('script.show', 'script.console', 'script.reference', '-', 'script.new.', 'script.import'),
        ...items('-', 'script.save', 'script.apply', 'script.revert', '-', 'script.file.', 'script.delete'),
      ],
    },
    { label: 'Search replay', items: items('replay.', '-', 'search.') },
    {
      label: 'Search lab',
      items: items(
        'lab.compare.',
        '-',
        'lab.heat.',
        '-',
        'tool.score',
        'lab.scores.',
        'lab.blockers.',
        '-',
        'lab.test',
        'lab.export.',
      ),
    },
    ...items('-', 'nav.'),
  ];
}

function playMenu(): MenuEntry[] {
  return [
    ...items('play.toggle', 'play.step', 'play.restart', 'play.stop', '-', 'play.speed.', '-'),
    ...items('play-test.', '-'),
    ...items('tool.play.', 'play.remove-threat', '-', 'play.follow', 'play.mute'),
    { label: 'Timeline', items: items('timeline.') },
    { label: 'Heat maps', items: items('play.heat.') },
    ...items('-', 'play.save-inputs'),
  ];
}

export const MENU_BAR: readonly { readonly label: string; readonly entries: () => MenuEntry[] }[] = [
  { label: 'File', entries: fileMenu },
  { label: 'Edit', entries: editMenu },
  { label: 'View', entries: viewMenu },
  { label: 'Level', entries: levelMenu },
  { label: 'Play', entries: playMenu },
  { label: 'Help', entries: () => items('help.') },
];
