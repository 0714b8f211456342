const POLL_MS = 500;

/** Gives a file's bytes now, and calls `onChange` whenever the server has others. */
export async function watchFile(url: string, onChange: (bytes: ArrayBuffer) => void): Promise<ArrayBuffer> {
  const stampOf = ({ headers }: Response): string | null =>
    headers.get('ETag') ?? headers.get('Last-Modified');
  const first = await fetch(url, { cache: 'no-store' });
  let stamp = stampOf(first);

  async function poll(): Promise<void> {
    const head = await fetch(url, { method: 'HEAD', cache: 'no-store' });
    if (!head.ok || stampOf(head) === stamp) return;
    stamp = stampOf(head);
    onChange(await (await fetch(url, { cache: 'no-store' })).arrayBuffer());
  }

  function pollLater(): void {
    setTimeout(() => void poll().catch(console.warn).finally(pollLater), POLL_MS);
  }

  pollLater();
  return first.arrayBuffer();
}
