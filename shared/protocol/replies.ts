export interface Sample {
  readonly name: string;
  readonly description: string;
  readonly path: string;
}

interface SessionInfo {
  readonly version: string;
  /** The file to open first: from the command line, or the sample that `npm start` shows. */
  readonly initialPath?: string;
  readonly samples: readonly Sample[];
  readonly preferences: Readonly<Record<string, unknown>>;
}

export interface OpenedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Names this version of the file's content. */
  readonly stamp: string;
  /** A sample, a backup or a dropped copy: it opens as a new level, and Save asks where to put it. */
  readonly isTemplate: boolean;
}

export interface RecoveryEntry {
  readonly id: string;
  readonly name: string;
  readonly levelPath?: string;
  readonly stamp?: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export interface Backup {
  /** Can be read with `file.read`. */
  readonly path: string;
  readonly savedAt: number;
}

export interface FolderListing {
  readonly path: string;
  readonly parent?: string;
  readonly entries: readonly { name: string; isFolder: boolean; size: number }[];
  /** Home, the working folder, drives. */
  readonly places: readonly { name: string; path: string }[];
}

type Done = Record<string, never>;

export interface Replies {
  'session.start': SessionInfo;
  'recent.list': { paths: string[] };
  'recent.clear': Done;
  'level.open': OpenedFile;
  'level.adopt': Done;
  'level.save': { stamp: string };
  'backups.list': { backups: Backup[] };
  'file.read': { bytes: Uint8Array; stamp: string };
  'file.write': Done;
  'folder.files': { paths: string[] };
  'watch.set': Done;
  'recovery.write': Done;
  'recovery.list': { entries: RecoveryEntry[] };
  'recovery.read': RecoveryEntry & { text: string };
  'recovery.discard': Done;
  /** `text` is empty while the file does not exist. */
  'settings.read': { path: string; text: string };
  'settings.write': Done;
  'preferences.write': Done;
  'dialog.open': { path?: string };
  'dialog.save': { path?: string };
  'dialog.allow': { allowed: boolean };
  'window.menu': Done;
  'window.state': Done;
  'window.close': Done;
  'browse.list': FolderListing;
  'browse.choose': { path: string; exists: boolean };
  'drop.store': { path: string };
  'drop.keep': { path: string };
}
