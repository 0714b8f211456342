const SLICE_MS = 20;
const ITEMS_A_PART = 200;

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

/** Hands a list to `work` part by part, and joins what it gives. A short list is done before any other event. */
export async function inParts<Item, Result>(
  items: readonly Item[],
  work: (part: readonly Item[]) => readonly Result[],
): Promise<readonly Result[]> {
  if (items.length <= ITEMS_A_PART) return work(items);
  const starts = Array.from(
    { length: Math.ceil(items.length / ITEMS_A_PART) },
    (_, part) => part * ITEMS_A_PART,
  );
  const results: Result[] = [];
  await inSlices(starts, (start) => results.push(...work(items.slice(start, start + ITEMS_A_PART))));
  // What follows has a whole task to itself.
  await nextTask();
  return results;
}
