// Everything the renderer can ask of the host. Paths are absolute, with forward slashes.
import { z } from 'zod';
import { menuSchema } from './menus.ts';

const path = z.string().min(1).max(4096);
const label = z.string().max(1024);
const bytes = z.instanceof(Uint8Array);
const recoveryId = z.string().regex(/^[a-z0-9-]{8,64}$/);
const nothing = z.strictObject({});
const settingsFile = z.enum(['settings', 'controls']).optional();

const pickerSchema = z.strictObject({
  title: label,
  /** A folder to start in or, when saving, a suggested file name or path. */
  defaultPath: path.optional(),
  /** Extensions have no dot. */
  filters: z.array(z.strictObject({ name: label, extensions: z.array(label) })),
});
export type PickerOptions = z.infer<typeof pickerSchema>;

export const ACCESS_MODES = ['read', 'write'] as const;
export type AccessMode = (typeof ACCESS_MODES)[number];
const access = z.strictObject({ path, mode: z.enum(ACCESS_MODES) });

/** Both shells answer these. */
export const commonRequests = {
  'session.start': nothing,
  'recent.list': nothing,
  'recent.clear': nothing,
  /** Reads a level or geometry file that the user chose, opens up its folder and notes it as recent. */
  'level.open': z.strictObject({ path }),
  /** The file that was opened last is to replace the page's level, whose access ends. */
  'level.adopt': nothing,
  /**
   * Saves atomically and keeps the old version as a backup. With `expectedStamp`, fails with
   * `changed-on-disk` if the file exists and is no longer that version.
   */
  'level.save': z.strictObject({ path, text: z.string(), expectedStamp: label.optional() }),
  'backups.list': z.strictObject({ path }),
  'file.read': z.strictObject({ path }),
  /** Writes an export or a prefab atomically, making missing folders. */
  'file.write': z.strictObject({ path, bytes }),
  /** The files in a folder that end in `suffix`; none if the folder does not exist. */
  'folder.files': z.strictObject({ path, suffix: label }),
  /** Replaces the set of watched files and folders. They need not exist yet. */
  'watch.set': z.strictObject({ paths: z.array(path).max(10_000) }),
  'recovery.write': z.strictObject({
    id: recoveryId,
    name: label,
    levelPath: path.optional(),
    /** The version on disk that the unsaved work started from. */
    stamp: label.optional(),
    text: z.string(),
  }),
  'recovery.list': nothing,
  /** Also gives back the access that the level had. */
  'recovery.read': z.strictObject({ id: recoveryId }),
  'recovery.discard': z.strictObject({ id: recoveryId }),
  /** The files that the user may edit: `settings`, of shortcuts, or the `controls` of a play test. */
  'settings.read': z.strictObject({ file: settingsFile }),
  'settings.write': z.strictObject({ file: settingsFile, text: z.string().max(1_000_000) }),
  /** What the editor remembers by itself, such as panel sizes. */
  'preferences.write': z.strictObject({ values: z.record(z.string(), z.json()) }),
};

/** Electron alone: the main process shows the dialog, so the renderer cannot grant itself a path. */
export const desktopRequests = {
  'dialog.open': pickerSchema,
  'dialog.save': pickerSchema,
  'dialog.allow': access,
  'window.menu': z.strictObject({ menus: z.array(menuSchema) }),
  'window.state': z.strictObject({ name: label, unsaved: z.boolean(), recoveryId }),
  /** Closes without asking. */
  'window.close': nothing,
};

/** The loopback host alone: the page shows the picker and reports what the user chose. */
export const browserRequests = {
  /** Without a path, the folder that the host was started in. A file's path lists its folder. */
  'browse.list': z.strictObject({ path: path.optional() }),
  'browse.choose': access,
  /** A browser hides the paths of dropped files, so the host keeps copies in one folder for each drop. */
  'drop.store': z.strictObject({ drop: recoveryId, name: label, bytes }),
  /** Copies the drop that `path` belongs to into `folder`. Other paths come back as they are. */
  'drop.keep': z.strictObject({ path, folder: path }),
};

export const requestSchemas = { ...commonRequests, ...desktopRequests, ...browserRequests };
export type RequestName = keyof typeof requestSchemas;
export type Payload<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;
