const SLICE_MS = 20;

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
