// Looking for flaws in a large mesh takes longer than a frame, so it is kept off the thread that drags.
import { expose } from 'comlink';
import { findFlaws } from '#shared/level/mesh-edit/flaws.ts';

const api = { findFlaws };

export type FlawsApi = typeof api;
expose(api);
