// Adding, changing and removing the searches that are compared.
import { type SearchState, useSearch } from '../state/search.ts';
import { type SessionState, useSession } from '../state/session.ts';
import { type Method, rivalOf, runnable } from './methods.ts';
import { LAB_PAGE } from './state.ts';

export function addMethod(): void {
  useSearch.setState(({ methods }) => ({ methods: [...methods, rivalOf(methods)], focus: methods.length }));
  useSession.setState({ page: LAB_PAGE });
}

/** The table and the views show the last outcome, which may still have a search that has been removed. */
function isCompared(index: number): boolean {
  return index < useSearch.getState().methods.length;
}

export function focusMethod(index: number): void {
  if (isCompared(index)) useSearch.setState({ focus: index });
}

export function removeMethod(index: number): void {
  if (!isCompared(index) || useSearch.getState().methods.length === 1) return;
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
