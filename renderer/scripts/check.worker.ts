// Loads scripts as a run would, to find their errors and their functions without one.
import { expose } from 'comlink';
import { lua } from '#shared/lua/host.ts';
import type { LoadedScript } from '#shared/sim/scripts/contract.ts';

export type Outline = Pick<LoadedScript, 'problem' | 'functions'>;

const api = {
  outline(source: string): Outline {
    const { problem, functions } = lua.load(source);
    return { problem, functions };
  },
};

export type CheckApi = typeof api;
expose(api);
