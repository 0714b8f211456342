// The only user of Rapier, which is thereby loaded only once something can break.
import { expose, transfer } from 'comlink';
import { mergeSoups } from '#shared/geometry/soup-edits.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import type { Flight, Launch } from './flight.ts';
import { fly, loadPhysics } from './fly.ts';

let ground = mergeSoups([]);

const api = {
  loadPhysics,

  adoptGround(soup: TriangleSoup): void {
    ground = soup;
  },

  async fly(launch: Launch): Promise<Flight> {
    const flight = await fly(launch, ground);
    return transfer(flight, [flight.buffer]);
  },
};

export type DebrisApi = typeof api;
expose(api);
