import { Circle, Globe, Image, type LucideIcon, Slice } from 'lucide-react';
import { addBookmark } from '../actions/bookmarks.ts';
import { frameAll, goToBookmark } from '../actions/framing.ts';
import { moveSection, toggleSection } from '../actions/section.ts';
import { PAGE_TABS } from '../pages/tabs.ts';
import { frameWatchedOrSelection } from '../play/watching.ts';
import { currentPose } from '../state/camera.ts';
import { currentLevel } from '../state/document.ts';
import { setPreferences, type Shading, SHADINGS, usePreferences } from '../state/preferences.ts';
import { useSession } from '../state/session.ts';
import { glideTo, lookFrom, STANDARD_VIEWS, type StandardView } from '../viewport/camera/travel.ts';
import { type Command, inCategory } from './command.ts';
import { preferenceToggle } from './preference-toggle.ts';

/** Blender's numpad layout, on either set of digits. */
const VIEW_KEYS: Readonly<Record<StandardView, string>> = {
  top: '7',
  bottom: 'Shift+7',
  front: '1',
  back: 'Shift+1',
  right: '3',
  left: 'Shift+3',
};
const SHADING_LOOKS: Readonly<Record<Shading, { label: string; icon: LucideIcon; keys: string[] }>> = {
  clay: { label: 'Clay', icon: Circle, keys: ['Z'] },
  textured: { label: 'Textured', icon: Image, keys: ['Alt+Z'] },
  wireframe: { label: 'Wireframe', icon: Globe, keys: ['Shift+Z'] },
};
const SECTION_STEP_M = 0.5;
const BOOKMARK_KEYS = 9;

function focusOutlinerSearch(): void {
  document.querySelector<HTMLElement>('#outliner-search')?.focus();
}

export const VIEW_COMMANDS = inCategory('View', [
  { id: 'view.frame-selection', label: 'Frame selection', keys: ['F'], run: frameWatchedOrSelection },
  { id: 'view.frame-all', label: 'Frame all', keys: ['Home', 'Shift+F'], run: frameAll },
  ...(Object.keys(STANDARD_VIEWS) as StandardView[]).map((view) => ({
    id: `view.from.${view}`,
    label: `${STANDARD_VIEWS[view].label} view`,
    keys: [VIEW_KEYS[view]],
    run: () => lookFrom(view),
  })),
  {
    id: 'view.orthographic',
    label: 'Orthographic',
    keys: ['5'],
    checked: () => currentPose().orthographic,
    run: () => glideTo({ ...currentPose(), orthographic: !currentPose().orthographic }),
  },
  { id: 'view.add-bookmark', label: 'Bookmark this view…', keys: ['Ctrl+B'], run: addBookmark },
  ...SHADINGS.map((shading) => ({
    id: `view.shading.${shading}`,
    ...SHADING_LOOKS[shading],
    checked: () => usePreferences.getState().shading === shading,
    run: () => setPreferences({ shading }),
  })),
  {
    id: 'view.section',
    label: 'Section cut',
    icon: Slice,
    keys: ['K'],
    checked: () => useSession.getState().section !== undefined,
    run: toggleSection,
  },
  {
    id: 'view.section.raise',
    label: 'Raise the section',
    keys: ['Shift+PageUp'],
    repeats: true,
    run: () => moveSection(SECTION_STEP_M),
  },
  {
    id: 'view.section.lower',
    label: 'Lower the section',
    keys: ['Shift+PageDown'],
    repeats: true,
    run: () => moveSection(-SECTION_STEP_M),
  },
  { id: 'view.show.navmesh', label: 'Navmesh', keys: ['V'], ...preferenceToggle('showNavmesh') },
  { id: 'view.show.zones', label: 'Colour by zone', keys: ['Shift+V'], ...preferenceToggle('showZones') },
  { id: 'view.show.routes', label: 'All routes', ...preferenceToggle('showRoutes') },
  { id: 'view.show.edits', label: 'Areas, links, patches and cuts', ...preferenceToggle('showEdits') },
  { id: 'view.show.labels', label: 'Names', ...preferenceToggle('showLabels') },
  { id: 'view.show.grid', label: 'Ground grid', ...preferenceToggle('showGrid') },
  { id: 'view.show.back-faces', label: 'Back faces', ...preferenceToggle('showBackFaces') },
  { id: 'view.show.fade', label: 'Fade walls that hide the selection', ...preferenceToggle('fadeWalls') },
  {
    id: 'view.show.figure',
    label: 'Human figure at the cursor',
    keys: ['Shift+M'],
    ...preferenceToggle('showScaleFigure'),
  },
  { id: 'view.find', label: 'Find an object', keys: ['Ctrl+F'], whileTyping: true, run: focusOutlinerSearch },
  ...PAGE_TABS.map(({ id, label, icon }) => ({
    id: `view.page.${id}`,
    label: `${label} page`,
    icon,
    run: () => useSession.setState({ page: id }),
  })),
  { id: 'view.problems', label: 'Problems', run: () => useSession.setState({ bottomTab: 'problems' }) },
  { id: 'view.history', label: 'History', run: () => useSession.setState({ bottomTab: 'history' }) },
]);

export function bookmarkCommands(): Command[] {
  const { bookmarks } = currentLevel().settings;
  // The numbered ones always exist, so that their keys can be rebound before there is a bookmark for them.
  return Array.from({ length: Math.max(bookmarks.length, BOOKMARK_KEYS) }, (_, index) => ({
    id: `view.bookmark.${index + 1}`,
    label: bookmarks.at(index)?.name ?? `Bookmark ${index + 1}`,
    category: 'Go to bookmark',
    keys: index < BOOKMARK_KEYS ? [`Alt+${index + 1}`] : [],
    enabled: () => index < bookmarks.length,
    run: () => goToBookmark(bookmarks[index]),
  }));
}
