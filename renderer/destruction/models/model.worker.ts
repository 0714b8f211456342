import { expose } from 'comlink';
import { readModel } from './read-model.ts';

const api = { readModel };

export type ModelApi = typeof api;
expose(api);
