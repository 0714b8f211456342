// Opening Moving AI maps and their scenario files.
import { InputError } from '#shared/base/input-error.ts';
import { extensionOf, fileNameOf, folderOf, resolvePath, stemOf } from '#shared/base/paths.ts';
import { isGridMap } from '#shared/formats/moving-ai/importer.ts';
import { readGridMap } from '#shared/formats/moving-ai/read-grid-map.ts';
import { mapNameIn, readScenarios } from '#shared/formats/moving-ai/read-scenarios.ts';
import { type Level, levelOfGeometry } from '#shared/level/level.ts';
import { frameWhenLoaded } from '../actions/framing.ts';
import { readAsset, readGrantedFile } from '../files/assets.ts';
import { HOME_POSE } from '../state/camera.ts';
import { currentLevel } from '../state/document.ts';
import { failedWith } from '../state/host.ts';
import { reportError } from '../state/notices.ts';
import { chooseTool } from '../state/session.ts';
import { pathTool } from '../tools/path-tool.ts';
import { STANDARD_VIEWS } from '../viewport/camera/travel.ts';
import { type ScenarioList, showScenarios, turnLabToGrid } from './scenarios.ts';

export const SCENARIO_EXTENSION = '.scen';

interface File {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface MapOpening {
  readonly level: Level;
  readonly name: string;
  /** Sets the editor up for it, once it is open. */
  readonly arrange: () => void;
}

async function readIfThere(path: string): Promise<File | undefined> {
  try {
    return { path, bytes: await readGrantedFile(path) };
  } catch (error) {
    if (failedWith(error, 'not-found') || failedWith(error, 'not-granted')) return undefined;
    throw error;
  }
}

/** The name of the file less `.scen`, and the name that its rows give. */
function mapNamesFor({ path, bytes }: File): string[] {
  const stem = stemOf(path);
  return [extensionOf(stem) === '.map' ? stem : `${stem}.map`, mapNameIn(bytes) ?? []].flat();
}

function listOf(scenarios: File, map: File): ScenarioList {
  const fitting = readGridMap(map.bytes, map.path);
  return {
    name: fileNameOf(scenarios.path),
    scenarios: readScenarios(scenarios.bytes, scenarios.path, fitting),
  };
}

async function mapBeside(scenarios: File): Promise<File> {
  // A fault in the file itself says more than a missing map.
  readScenarios(scenarios.bytes, scenarios.path);
  const names = mapNamesFor(scenarios);
  for (const name of names) {
    const map = await readIfThere(resolvePath(folderOf(scenarios.path), name));
    if (map) return map;
  }
  const reason = `its map ${names.at(-1)} is not beside it. Open that map first, and then this file.`;
  throw new InputError({ file: scenarios.path, reason });
}

function openingOfMap(map: File, listScenarios: () => Promise<ScenarioList | undefined>): MapOpening {
  return {
    level: levelOfGeometry({ file: map.path, asNavmesh: true }),
    name: stemOf(map.path),
    arrange() {
      const { yaw, pitch } = STANDARD_VIEWS.top;
      frameWhenLoaded({ ...HOME_POSE, yaw, pitch, orthographic: true });
      chooseTool(pathTool.id);
      turnLabToGrid();
      listScenarios().then((list) => list && showScenarios(list), reportError);
    },
  };
}

/** Undefined unless it is a Moving AI file. A map brings the scenarios beside it, and scenarios their map. */
export async function movingAiOpeningOf(file: File): Promise<MapOpening | undefined> {
  if (isGridMap(file.bytes)) {
    // A bad map is refused before the open level is touched.
    readGridMap(file.bytes, file.path);
    return openingOfMap(file, async () => {
      const scenarios = await readIfThere(file.path + SCENARIO_EXTENSION);
      return scenarios && listOf(scenarios, file);
    });
  }
  if (extensionOf(file.path) !== SCENARIO_EXTENSION) return undefined;
  const map = await mapBeside(file);
  const list = listOf(file, map);
  return openingOfMap(map, () => Promise.resolve(list));
}

/** Lists a scenario file's queries if the open level is of their map, and says whether it is. */
export async function addScenariosToOpenMap(path: string): Promise<boolean> {
  const scenarios = extensionOf(path) === SCENARIO_EXTENSION ? await readIfThere(path) : undefined;
  if (!scenarios) return false;
  const names = mapNamesFor(scenarios).map((name) => name.toLowerCase());
  const source = currentLevel().settings.geometry.find(({ file }) =>
    names.includes(fileNameOf(file).toLowerCase()),
  );
  if (!source) return false;
  showScenarios(listOf(scenarios, { path: source.file, bytes: await readAsset(source.file) }));
  return true;
}
