import { expect, test, vi } from 'vitest';
import { parseChord } from '../../../renderer/commands/chords.ts';
import { COMMAND_SOURCES } from '../../../renderer/commands/index.ts';

// The commands are loaded without a page or a host.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));
vi.mock('../../../renderer/host/connect.ts', () => ({ connectHost: () => ({}) }));

const commands = COMMAND_SOURCES.flatMap((source) => source());
const chords = [...new Set(commands.flatMap(({ keys }) => keys ?? []))];
const boundTo = (chord: string) => commands.filter(({ keys }) => keys?.includes(chord));

/** A key goes to the first enabled command. These, in order, borrow keys while their mode lasts. */
const MODES = [/^play-test\.leave$/, /^brain\.part\./, /^mesh\.(edit|element|select)\./, /^timeline\./];

function modeOf({ id }: { id: string }) {
  const mode = MODES.findIndex((pattern) => pattern.test(id));
  return mode < 0 ? MODES.length : mode;
}

test('no two commands share a default key, unless the earlier is of a mode that comes first', () => {
  const clashes = chords.filter((chord) => {
    const modes = boundTo(chord).map(modeOf);
    return modes.some((mode, index) => index > 0 && mode <= modes[index - 1]);
  });
  expect(chords.length).toBeGreaterThan(50);
  expect(
    clashes.map(
      (chord) =>
        `${chord}: ${boundTo(chord)
          .map(({ id }) => id)
          .join(', ')}`,
    ),
  ).toEqual([]);
});

test('a command that shares its key gives it up outside its mode', () => {
  const earlier = chords.flatMap((chord) => boundTo(chord).slice(0, -1));
  expect(earlier.filter(({ enabled }) => enabled?.() ?? true).map(({ id }) => id)).toEqual([]);
});

test('every default key is spelled as a press is, and every id is used once', () => {
  expect(chords.map(parseChord)).toEqual(chords);
  expect(new Set(commands.map(({ id }) => id)).size).toBe(commands.length);
});
