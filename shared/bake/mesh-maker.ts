import type { Agent } from '../nav/agent.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { assembleMesh } from './assemble-mesh.ts';
import type { BakeInput } from './bake-input.ts';
import { bakedSources, surfaceSources } from './edits/mesh-sources.ts';
import { type BakedLevel, PatchLandings } from './edits/patch-landings.ts';
import { TileEditor } from './edits/tile-editor.ts';

export interface MadeMesh {
  readonly mesh: NavMesh;
  readonly tilesEdited: number;
}

/** Agents of one size share their voxel tiles. What follows depends on the agent's own edits, and is kept here. */
export class MeshMaker {
  private readonly landings = new PatchLandings();
  private readonly editor = new TileEditor();

  /** `level` is undefined for an agent that has surfaces. */
  make(input: BakeInput, agent: Agent, level: BakedLevel | undefined): MadeMesh {
    const sources = level ? bakedSources(input, agent, level, this.landings) : surfaceSources(input, agent);
    const { tiles, editedCount } = this.editor.edit(sources);
    return { mesh: assembleMesh(tiles, input, agent, sources), tilesEdited: editedCount };
  }
}
