import { InputError, messageOf } from '#shared/base/input-error.ts';
import type { HostErrorCode } from '#shared/protocol/bridge.ts';

/** Something that went wrong with a file, in words for the user. */
export class FileError extends InputError {
  override readonly name = 'FileError';
  readonly code: HostErrorCode;

  constructor(code: HostErrorCode, file: string, reason: string) {
    super({ file, reason });
    this.code = code;
  }
}

export const IS_A_FOLDER = 'this is a folder, where a file was expected.';
const PASSES_THROUGH_A_FILE = 'part of this path is a file, where a folder was expected.';
const READ_ONLY = 'the file or its folder is read-only.';
const UNREADABLE = 'you do not have permission to read it.';

const COMMON_REASONS: Readonly<Record<string, string>> = {
  EISDIR: IS_A_FOLDER,
  ENOTDIR: PASSES_THROUGH_A_FILE,
  EBUSY: 'another program is using the file.',
  ELOOP: 'its symbolic links go round in a circle.',
  ENAMETOOLONG: 'the name is too long.',
  EIO: 'the drive reported an error. It may have been disconnected.',
  EMFILE: 'too many files are open.',
};

const REASONS: Readonly<Record<'read' | 'write', Readonly<Record<string, string>>>> = {
  read: {
    ...COMMON_REASONS,
    ENOENT: 'there is no such file. It may have been moved, renamed or deleted.',
    EACCES: UNREADABLE,
    EPERM: UNREADABLE,
  },
  write: {
    ...COMMON_REASONS,
    ENOENT: 'its folder does not exist. It may have been moved, renamed or deleted.',
    EEXIST: PASSES_THROUGH_A_FILE,
    ENOSPC: 'the disk is full. Free some space or choose another drive.',
    EDQUOT: 'your disk quota is used up. Free some space or choose another drive.',
    EFBIG: 'the file is too large for this drive.',
    EROFS: 'the drive is read-only.',
    EACCES: READ_ONLY,
    EPERM: 'the file or its folder is read-only, or another program is using it.',
  },
};

/** The code of a Node system error, such as "ENOENT". */
export function systemCodeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function explainFileError(error: unknown, file: string, action: 'read' | 'write'): FileError {
  if (error instanceof FileError) return error;
  const systemCode = systemCodeOf(error);
  const reason = REASONS[action][systemCode] ?? `could not ${action} it (${messageOf(error)}).`;
  return new FileError(systemCode === 'ENOENT' ? 'not-found' : 'failed', file, reason);
}
