import { BakeTooLargeError } from '#shared/bake/bake-cost.ts';
import type { BakeSettings } from '#shared/bake/bake-input.ts';
import type { BakeResult } from '#shared/bake/baker.ts';
import { InputError } from '#shared/base/input-error.ts';
import type { Problem } from '#shared/checks/problem.ts';
import type { LoadedLevel } from '#shared/compile/load-level.ts';
import type { LevelFlags } from './flags.ts';
import { openLevel, type InputFile, type OpenedLevel } from './open-input.ts';
import { describeProblem } from './output.ts';
import { ProgressBar } from './progress-bar.ts';
import { threadBaker } from './thread-baker.ts';

export interface BakedLevel extends BakeResult {
  readonly loaded: OpenedLevel;
}

const FLAG_OF_SETTING: Readonly<Record<keyof BakeSettings, string>> = {
  cellSize: '--cell-size',
  cellHeight: '--cell-height',
  tileSize: '--tile-size',
};

/** Loads a level and bakes it, for all its agents or only the chosen one. */
export async function bakeLevel(
  input: InputFile,
  flags: LevelFlags,
  agents: 'all' | 'chosen',
): Promise<BakedLevel> {
  const baker = threadBaker(flags.jobs);
  const bar = new ProgressBar(process.stderr, 'Baking');
  try {
    baker.warmUp();
    const loaded = await openLevel(input, flags);
    const { bakeInput } = loaded;
    const wanted = {
      ...bakeInput,
      agents: agents === 'all' ? bakeInput.agents : bakeInput.agents.slice(0, 1),
    };
    const result = await baker
      .bake(wanted, { onProgress: (done, total) => bar.show(done, total) })
      .catch(async (error: unknown) => {
        throw error instanceof BakeTooLargeError ? await explainRefusal(error, loaded, input.file) : error;
      });
    return { ...result, loaded };
  } finally {
    bar.clear();
    baker.dispose();
  }
}

/** `polygonCount` is that of the chosen agent's mesh, if there is one. */
export async function problemsOf(
  { level, geometry, compiler }: LoadedLevel,
  polygonCount?: number,
): Promise<Problem[]> {
  const { findProblems } = await import('#shared/checks/index.ts');
  return findProblems({
    geometry,
    otherSolids: compiler.solids(level),
    agent: level.settings.agents[0],
    polygonCount,
  });
}

/** A level that is too large is most often in the wrong unit, which the checks can tell. */
async function explainRefusal(
  error: BakeTooLargeError,
  loaded: LoadedLevel,
  file: string,
): Promise<InputError> {
  const problems = await problemsOf(loaded);
  const refusal = `it cannot be baked with this ${FLAG_OF_SETTING[error.setting]}. ${error.message}`;
  return new InputError({ file, reason: [refusal, ...problems.map(describeProblem)].join('\n') });
}
