import { create } from 'zustand';
import type { Problem } from '#shared/checks/problem.ts';

export interface ListedProblem extends Omit<Problem, 'fixes'> {
  /** Alternatives, best first. */
  readonly remedies: readonly { readonly label: string; readonly run: () => unknown }[];
}

/** Each source replaces its own problems, and leaves the others' alone. */
export type ProblemSource = 'files' | 'prefabs' | 'models' | 'characters' | 'bake' | 'checks' | 'objects';

export const useProblems = create<Record<ProblemSource, readonly ListedProblem[]>>(() => ({
  files: [],
  prefabs: [],
  models: [],
  characters: [],
  bake: [],
  checks: [],
  objects: [],
}));

export function setProblems(source: ProblemSource, problems: readonly ListedProblem[]): void {
  if (problems.length > 0 || useProblems.getState()[source].length > 0) {
    useProblems.setState({ [source]: problems });
  }
}

export function useProblemCount(): number {
  return useProblems((lists) => Object.values(lists).reduce((sum, list) => sum + list.length, 0));
}
