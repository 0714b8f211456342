import type { HostEvent } from '#shared/protocol/bridge.ts';
import { startFramingOpenedLevels } from '../actions/framing.ts';
import { startForgettingSuggestions } from '../actions/link-suggestions.ts';
import { startTactics } from '../ai/start.ts';
import { startBrainEditor } from '../brains/start.ts';
import { runCommand, useCommandSources } from '../commands/command.ts';
import { showRecoveries } from '../commands/file-commands.tsx';
import { COMMAND_SOURCES } from '../commands/index.ts';
import { reloadKeymap } from '../commands/keymap.ts';
import { startNativeMenus } from '../commands/native-menus.ts';
import { startShortcuts } from '../commands/shortcuts.ts';
import { startAutoBake } from '../derived/auto-bake.ts';
import { startFindingProblems } from '../derived/find-problems.ts';
import { startLoadingGeometry } from '../derived/load-geometry.ts';
import { startProbing } from '../derived/run-probe.ts';
import { startWalkingRoutes } from '../derived/walk-routes.ts';
import { startCharacters } from '../characters/service.ts';
import { startDestruction } from '../destruction/service.ts';
import { autosaveSoon, startAutosave } from '../files/autosave.ts';
import { startAcceptingDrops } from '../files/drop.ts';
import { openPath, refreshRecoveries } from '../files/open-level.ts';
import { refreshRecentFiles } from '../files/save-level.ts';
import { handleFileChange, startWatchingFiles } from '../files/watch-files.ts';
import { reloadControls } from '../first-person/controls/settings.ts';
import { startFirstPerson } from '../first-person/service.ts';
import { startGraphs } from '../graphs/start.ts';
import { startLab } from '../lab/start.ts';
import { startFindingFlaws } from '../mesh-edit/flaws.ts';
import { startFollowingSelectedMesh } from '../mesh-edit/state.ts';
import { startPlay } from '../play/service.ts';
import { startSounds } from '../shots/sound/service.ts';
import { startScripts } from '../scripts/start.ts';
import { useApp } from '../state/app.ts';
import { isDialogOpen } from '../state/dialogs.ts';
import { askHost, host } from '../state/host.ts';
import { reportError, attempt } from '../state/notices.ts';
import { adoptPreferences } from '../state/preferences.ts';
import { startTools } from '../tools/index.ts';
import { COLORS } from '../viewport/colors.ts';
import { startWallFading } from '../viewport/picking/wall-fading.ts';
import { warmUpBakeWorkers } from '../workers/bake-client.ts';
import { exposeDiagnostics } from './diagnostics.ts';
import { saveAndClose, startWindowState } from './window-state.ts';

/** In order: geometry is listed before it is baked or framed. */
const SERVICES = [
  startLoadingGeometry,
  startAutoBake,
  startFramingOpenedLevels,
  startWalkingRoutes,
  startLab,
  startGraphs,
  startProbing,
  startForgettingSuggestions,
  startFindingProblems,
  startWallFading,
  startTools,
  startFollowingSelectedMesh,
  startFindingFlaws,
  startPlay,
  startSounds,
  startFirstPerson,
  startDestruction,
  startCharacters,
  startBrainEditor,
  startScripts,
  startTactics,
  startAutosave,
  startWatchingFiles,
  startAcceptingDrops,
  startShortcuts,
  startWindowState,
  exposeDiagnostics,
];

function handleHostEvent(event: HostEvent): unknown {
  switch (event.type) {
    case 'command':
      return isDialogOpen() || runCommand(event.id);
    case 'open':
      return openPath(event.path);
    case 'save-and-close':
      return saveAndClose();
    case 'file-changed':
      return handleFileChange(event.path);
    case 'settings-changed':
      return Promise.all([reloadKeymap(), reloadControls()]);
    case 'connection':
      useApp.setState({ connected: event.connected });
      return event.connected && autosaveSoon();
  }
}

export function startServices(): void {
  for (const [name, color] of Object.entries(COLORS))
    document.documentElement.style.setProperty(`--${name}`, color);
  useCommandSources.setState({ sources: COMMAND_SOURCES });
  for (const start of SERVICES) start();
  if (host.shell === 'desktop') startNativeMenus();
  host.subscribe((event) => attempt(() => handleHostEvent(event)));
  window.addEventListener('contextmenu', (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}

export async function startSession(): Promise<void> {
  const { version, samples, preferences, initialPath } = await askHost('session.start', {});
  if (initialPath) warmUpBakeWorkers();
  adoptPreferences(preferences);
  await Promise.all(
    [refreshRecentFiles(), refreshRecoveries(), reloadKeymap(), reloadControls()].map((step) =>
      step.catch(reportError),
    ),
  );
  useApp.setState({ started: true, version, samples });
  if (initialPath) await openPath(initialPath).catch(reportError);
  if (useApp.getState().recoveries.length > 0) await showRecoveries();
}
