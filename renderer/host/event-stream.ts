import type { HostEvent } from '#shared/protocol/bridge.ts';

const RETRY_MS = 1000;

/**
 * Hands on the host's events, and reconnects for as long as the page lives. The host starts each stream
 * with a `connection` event; the end of one, or a failed attempt, is reported the same way.
 */
export async function followEvents(url: URL, report: (event: HostEvent) => void): Promise<never> {
  for (;;) {
    const leaving = new AbortController();
    // A page kept for the Back button would otherwise hold its stream, and seem alive to the host.
    addEventListener('pagehide', () => leaving.abort(), { signal: leaving.signal });
    await readEvents(url, leaving.signal, report).catch(() => undefined);
    if (!leaving.signal.aborted) report({ type: 'connection', connected: false });
    leaving.abort();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function readEvents(url: URL, signal: AbortSignal, report: (event: HostEvent) => void): Promise<void> {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unfinished + piece.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) report(JSON.parse(line) as HostEvent);
  }
}
