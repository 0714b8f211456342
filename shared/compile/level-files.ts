/** How the pipeline reaches files. Failures carry a message fit for the user. */
export interface LevelFiles {
  readonly readFile: (path: string) => Promise<Uint8Array>;
  /** The full paths of the files in `folder` that end in `suffix`; none if there is no such folder. */
  readonly listFiles: (folder: string, suffix: string) => Promise<readonly string[]>;
}
