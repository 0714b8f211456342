import type { Model } from '../destruction/models/read-model.ts';
import { Library } from './library.ts';
import type { TexturedRig } from './model.worker.ts';

export const propModels = new Library<Model>();
export const rigModels = new Library<TexturedRig>();
export const LIBRARIES = [propModels, rigModels];
