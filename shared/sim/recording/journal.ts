import { firstWhere } from '../../base/first-where.ts';

interface Timed {
  readonly time: number;
}

/** How to bring a copy of a journal up to date: keep its first `kept` entries, and put `added` after them. */
export interface JournalUpdate<Entry> {
  readonly kept: number;
  readonly added: readonly Entry[];
}

/** How many of some entries, in order of time, are earlier than `time`. */
export function countBefore(entries: readonly Timed[], time: number): number {
  return firstWhere(entries.length, (index) => entries[index].time >= time);
}

/** Entries in order of time, of which another thread keeps a copy. */
export class Journal<Entry extends Timed> {
  private list: Entry[] = [];
  private copied = 0;

  get entries(): readonly Entry[] {
    return this.list;
  }

  at(time: number): Entry[] {
    const first = countBefore(this.list, time);
    let end = first;
    while (this.list[end]?.time === time) end++;
    return this.list.slice(first, end);
  }

  add(entry: Entry): void {
    this.list.push(entry);
  }

  keepFirst(count: number): void {
    this.list.length = count;
    this.copied = Math.min(this.copied, count);
  }

  keepWhere(isKept: (entry: Entry, index: number) => boolean): void {
    this.list = this.list.filter(isKept);
    this.copied = 0;
  }

  /** What has changed since this was last called. */
  takeUpdate(): JournalUpdate<Entry> {
    const kept = this.copied;
    this.copied = this.list.length;
    return { kept, added: this.list.slice(kept) };
  }
}
