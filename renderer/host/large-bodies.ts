// Copying a file of 100 MB into or out of a request at once would hold up the UI thread.
import { inSlices, nextTask } from '../state/slices.ts';

const PART_BYTES = 4 * 2 ** 20;
const LONG_TEXT_CHARACTERS = 2 ** 19;

export async function bodyToSend(content: Uint8Array | string): Promise<BodyInit> {
  // Sending a long text is as much work as writing it was.
  if (content.length > LONG_TEXT_CHARACTERS) await nextTask();
  if (typeof content === 'string' || content.length <= PART_BYTES) return content as BodyInit;
  const starts = Array.from(
    { length: Math.ceil(content.length / PART_BYTES) },
    (_, part) => part * PART_BYTES,
  );
  const parts: Blob[] = [];
  await inSlices(starts, (start) =>
    parts.push(new Blob([content.subarray(start, start + PART_BYTES) as BlobPart])),
  );
  return new Blob(parts);
}

export async function receivedBytes(response: Response): Promise<Uint8Array<ArrayBuffer>> {
  const length = Number(response.headers.get('content-length'));
  if (!response.body || length <= PART_BYTES) return new Uint8Array(await response.arrayBuffer());
  const bytes = new Uint8Array(length);
  const reader = response.body.getReader();
  let [filled, pausedAt] = [0, 0];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, filled);
    filled += part.value.length;
    // What has arrived already is read without a break.
    if (filled - pausedAt < PART_BYTES) continue;
    pausedAt = filled;
    await nextTask();
  }
  return bytes;
}
