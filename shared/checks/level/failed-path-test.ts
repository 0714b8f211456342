import { Navigator } from '../../search/navigator.ts';
import type { Fix } from '../problem.ts';
import { budgetsFor, pathTestsAmong, runPathTest, type TestVerdict } from '../searches/run-path-test.ts';
import { activeObjects, type MeshCheck, problemOf, removal } from './level-check.ts';

function acceptance({ test, result }: TestVerdict): Fix[] {
  if (!result) return [];
  const set = { expect: result.status, ...budgetsFor(result) };
  return [{ type: 'change', label: 'Accept the new result', objects: [test.id], set }];
}

export const checkPathTests: MeshCheck = (document) => {
  const tests = pathTestsAmong(activeObjects(document.level), document.resolver);
  if (tests.length === 0 || document.navData.meshes.length === 0) return [];
  const navigator = new Navigator(document.navData);
  return tests.flatMap((test) => {
    const verdict = runPathTest(navigator, test);
    if (verdict.faults.length === 0) return [];
    return problemOf(document, test.id, {
      code: 'failed-path-test',
      severity: 'error',
      message: `fails: ${verdict.faults.join('; ')}.`,
      fixes: [...acceptance(verdict), removal(document.level, test.id)],
    });
  });
};
