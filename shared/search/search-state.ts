export type SearchState = 'searching' | 'found' | 'exhausted';
