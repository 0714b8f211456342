import { availableParallelism, cpus } from 'node:os';
import { TRIAL_FLAG, type Figure, type Suite } from './suite.ts';
import { bakeSuite } from './suites/bake.ts';
import { blockersSuite } from './suites/blockers.ts';
import { crowdSuite } from './suites/crowd.ts';
import { editorSuite } from './suites/editor.ts';
import { feetSuite } from './suites/feet.ts';
import { gridSuite } from './suites/grid.ts';
import { importSuite } from './suites/import.ts';
import { leaksSuite } from './suites/leaks.ts';
import { querySuite } from './suites/query.ts';
import { replaySuite } from './suites/replay.ts';
import { scaleSuite } from './suites/scale.ts';
import { soakSuite } from './suites/soak.ts';
import { startSuite } from './suites/start.ts';

const SUITES: readonly Suite[] = [
  bakeSuite,
  querySuite,
  blockersSuite,
  gridSuite,
  crowdSuite,
  soakSuite,
  feetSuite,
  importSuite,
  editorSuite,
  replaySuite,
  leaksSuite,
  scaleSuite,
  startSuite,
];

function suiteNamed(name: string): Suite {
  const suite = SUITES.find((candidate) => candidate.name === name);
  if (suite) return suite;
  console.error(`There is no suite "${name}". The suites: ${SUITES.map((known) => known.name).join(', ')}.`);
  return process.exit(2);
}

function isMet({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

function describe(figure: Figure, nameWidth: number): string {
  const { name, value, unit, atLeast, atMost } = figure;
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  const line = `  ${name.padEnd(nameWidth)} ${value.toLocaleString('en-US', digits).padStart(8)} ${unit}`;
  if (atLeast === undefined && atMost === undefined) return line.trimEnd();
  const goal = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  return `${line.padEnd(nameWidth + 16)} ${isMet(figure) ? 'ok' : 'MISSED'}: ${goal}`;
}

async function runSuites(suites: readonly Suite[]): Promise<void> {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus().at(0)?.model}`);
  for (const suite of suites) {
    console.log(`\n${suite.title}`);
    const figures = await suite.run();
    const nameWidth = Math.max(...figures.map((figure) => figure.name.length));
    for (const figure of figures) console.log(describe(figure, nameWidth));
    if (!figures.every(isMet)) process.exitCode = 1;
  }
}

async function main(words: readonly string[]): Promise<void> {
  if (words[0] === TRIAL_FLAG) console.log(JSON.stringify(await suiteNamed(words[1]).trials?.[words[2]]()));
  else await runSuites(words.length > 0 ? words.map(suiteNamed) : SUITES);
}

// Not awaited: lazily loaded chunks import from this one, and would wait for it to finish loading.
void main(process.argv.slice(2));
