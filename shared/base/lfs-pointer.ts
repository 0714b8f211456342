/** Follows the file's name, or "this". */
export const LFS_POINTER = 'is a Git LFS pointer, not the file itself. Run "git lfs pull" to fetch it.';

const OPENING = 'version https://git-lfs.';

export function isLfsPointer(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, OPENING.length)) === OPENING;
}
