import type { Editor, Point } from './editor.ts';

/** Tells the pure red and blue that tests paint things with from all else. */
export async function hueAt(editor: Editor, point: Point) {
  const { red, green, blue } = await editor.colorAt(point);
  if (red > 100 && green + blue < 90) return 'red';
  return blue > 100 && red + green < 90 ? 'blue' : 'other';
}
