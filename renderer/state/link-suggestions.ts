import { create } from 'zustand';
import type { SuggestedLink } from '#shared/checks/links/suggest-links.ts';

export interface LinkSuggestionState {
  /** Those that await a yes or a no. Undefined until they are asked for. */
  readonly links?: readonly SuggestedLink[];
  /** The agent that they were found for. */
  readonly agent?: string;
  readonly searching: boolean;
  readonly highlighted?: SuggestedLink;
}

export const useLinkSuggestions = create<LinkSuggestionState>(() => ({
  searching: false,
}));
