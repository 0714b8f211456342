import { decodeText } from '../../base/text.ts';

/** Follows the file's name, or "this". */
export const LFS_POINTER = 'is a Git LFS pointer, not the file itself. Run "git lfs pull" to fetch it.';

export function isLfsPointer(bytes: Uint8Array): boolean {
  return decodeText(bytes.subarray(0, 64)).startsWith('version https://git-lfs.');
}
