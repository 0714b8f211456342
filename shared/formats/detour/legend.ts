// What Detour has no place for. It follows the last tile, where loaders have stopped reading.
import type { ByteWriter } from '../../base/byte-writer.ts';
import { encodeText } from '../../base/text.ts';

export interface LegendArea {
  readonly id: number;
  readonly cost: number;
  /** The areas' names and the links' traversals that have this id. */
  readonly names: readonly string[];
}

interface LegendLink {
  /** Of its off-mesh connection. */
  readonly userId: number;
  readonly id: string;
  readonly traversal: string;
  readonly animation: string;
}

export interface Legend {
  readonly areas: readonly LegendArea[];
  readonly links: readonly LegendLink[];
}

export const LEGEND_MARK = 'NWLG';

/** JSON, then its length and the mark, so that it can be found from the end of the file. */
export function writeLegend(file: ByteWriter, legend: Legend): void {
  const json = encodeText(JSON.stringify(legend));
  file.bytes(json);
  file.u32(json.length);
  file.bytes(encodeText(LEGEND_MARK));
}
