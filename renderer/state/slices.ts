const SLICE_MS = 20;
const ITEMS_A_TURN = 200;

/** Lets input and drawing have their turn. Unlike a timer, a message is not slowed down in a hidden window. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(undefined);
  });
}

/** Long work for `inSlices`, which may pause it at each `yield`. */
export type Turns<Result = void> = Generator<void, Result>;

/** Hands a list to `work` a part at each turn, and joins what it gives. A short list is done without a pause. */
export function* byTurns<Item, Result>(
  items: readonly Item[],
  work: (part: readonly Item[]) => readonly Result[],
): Turns<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += ITEMS_A_TURN) {
    results.push(...work(items.slice(start, start + ITEMS_A_TURN)));
    if (items.length > ITEMS_A_TURN) yield;
  }
  return results;
}

/** Visits every item, or just runs a generator to its end, without holding up the UI thread for long at a time. */
export async function inSlices<Item>(items: Iterable<Item>, visit?: (item: Item) => unknown): Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  for (const item of items) {
    visit?.(item);
    if (performance.now() < deadline) continue;
    await nextTask();
    deadline = performance.now() + SLICE_MS;
  }
}
