import { GridTooLargeError } from '../nav/nav-grid.ts';
import { PACK_EXTENSION } from '../pack/layout.ts';
import { writePack } from '../pack/write-pack.ts';
import { ExportError, type Exporter } from './exporter.ts';

export const packExporter: Exporter = {
  id: 'pack',
  label: 'Navwright pack',
  extension: PACK_EXTENSION,
  help: 'The mesh of every agent, with areas, links, waypoints, groups, NPCs and destructibles. Load it with navwright/runtime.',
  opening: /^NAVPACK/,
  write(pack) {
    try {
      return writePack(pack);
    } catch (error) {
      throw error instanceof GridTooLargeError ? new ExportError(error.message) : error;
    }
  },
};
