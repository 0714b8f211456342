// Adding, changing and removing the searches that are compared.
import { type SearchState, useSearch } from '../state/search.ts';
import { type SessionState, useSession } from '../state/session.ts';
import { type Method, rivalOf, runnable } from './methods.ts';
import { LAB_PAGE } from './state.ts';

export function addMethod(): void {
  useSearch.setState(({ methods }) => ({ methods: [...methods, rivalOf(methods)], focus: methods.length }));
  useSession.setState({ page: LAB_PAGE });
}

export function removeMethod(index: number): void {
  // A second click can come before the table has caught up with the first.
  if (useSearch.getState().methods.length === 1) return;
  useSearch.setState(({ methods, focus }) => ({
    methods: methods.toSpliced(index, 1),
    focus: focus >= index ? Math.max(focus - 1, 0) : focus,
  }));
}

export function stopComparing(): void {
  useSearch.setState(({ methods, focus }) => ({ methods: [methods[focus]], focus: 0 }));
}

export function changeMethod(index: number, changes: Partial<Method>): void {
  useSearch.setState(({ methods }) => ({
    methods: methods.with(index, runnable({ ...methods[index], ...changes })),
  }));
}

/** How many views the viewport is split into. Other pages keep it whole. */
export function paneCount(
  { outcome }: Pick<SearchState, 'outcome'> = useSearch.getState(),
  { page }: Pick<SessionState, 'page'> = useSession.getState(),
): number {
  return page === LAB_PAGE && outcome ? outcome.runs.length : 1;
}

/** The index of the search that a view shows. */
export function runInPane(pane: number): number {
  return paneCount() > 1 ? pane : useSearch.getState().focus;
}
