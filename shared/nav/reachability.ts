import { NO_ZONE } from './nav-mesh.ts';
import { zoneExits, type ZoneLink, type Zones } from './zones.ts';

/** Tells from zones and the one-way links between them whether there is a path, without looking for one. */
export class Reachability {
  private readonly zones: Int32Array;
  private readonly exits: readonly (readonly number[])[];
  /** A zone is marked with the number of the last question that reached it, so nothing needs clearing. */
  private readonly marks: Float64Array;
  private question = 0;

  /** `links` are those that the zones were labelled with. */
  constructor(zones: Zones, links: readonly ZoneLink[]) {
    this.zones = zones.zones;
    this.exits = zoneExits(zones, links);
    this.marks = new Float64Array(zones.zoneCount);
  }

  /** False if either polygon is closed. */
  canReach(fromPolygon: number, toPolygon: number): boolean {
    const from = this.zones[fromPolygon];
    const to = this.zones[toPolygon];
    if (from === NO_ZONE || to === NO_ZONE) return false;
    return from === to || this.leadsTo(from, to);
  }

  /** Answers for many goals at the cost of one question. */
  reachedFrom(fromPolygon: number): (toPolygon: number) => boolean {
    const from = this.zones[fromPolygon];
    const reached = new Set(from === NO_ZONE ? [] : [from]);
    for (const zone of reached) {
      for (const next of this.exits[zone]) reached.add(next);
    }
    return (toPolygon) => reached.has(this.zones[toPolygon]);
  }

  private leadsTo(from: number, to: number): boolean {
    const question = ++this.question;
    const pending = [from];
    for (const zone of pending) {
      for (const next of this.exits[zone]) {
        if (next === to) return true;
        if (this.marks[next] === question) continue;
        this.marks[next] = question;
        pending.push(next);
      }
    }
    return false;
  }
}
