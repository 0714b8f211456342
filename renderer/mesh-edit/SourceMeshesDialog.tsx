import { type ReactElement, type ReactNode, useState } from 'react';
import { fileNameOf } from '#shared/base/paths.ts';
import { counted } from '#shared/base/text.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import type { Agent } from '#shared/nav/agent.ts';
import type { DialogProps } from '../state/dialogs.ts';
import { type LoadedGeometry, useGeometry } from '../state/geometry.ts';
import { shownLooks } from '../state/markers.ts';
import { isSelected } from '../state/selection.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Hint } from '../ui/layout.tsx';
import { Modal } from '../ui/Modal.tsx';
import { VirtualRows } from '../ui/VirtualRows.tsx';
import type { ChosenNodes } from '../workers/geometry.worker.ts';

export interface SourceChoice {
  readonly files: readonly ChosenNodes[];
  /** Blockout. */
  readonly objects: readonly LevelObject[];
}

/** A node of a geometry file, or an object that is level geometry. */
interface Candidate {
  readonly name: string;
  readonly detail: string;
  readonly part?: { readonly file: LoadedGeometry; readonly node: string };
  readonly object?: LevelObject;
}

function nodesOf(file: LoadedGeometry): Candidate[] {
  const sizes = new Map<string, number>();
  for (const { node, triangles } of file.parts) sizes.set(node, (sizes.get(node) ?? 0) + triangles);
  return [...sizes].map(([node, triangles]) => ({
    name: node || 'Unnamed',
    detail: `${fileNameOf(file.source.file)} · ${counted(triangles, 'triangle')}`,
    part: { file, node },
  }));
}

function listCandidates(): Candidate[] {
  const files = useGeometry.getState().files.flatMap((file) => file.loaded ?? []);
  const blockout = shownLooks().filter((look) => look.isSolid);
  return [
    ...files.flatMap(nodesOf),
    ...blockout.map(({ object }) => ({ name: displayName(object), detail: 'Blockout', object })),
  ];
}

function choiceOf(chosen: readonly Candidate[]): SourceChoice {
  const parts = chosen.flatMap(({ part }) => part ?? []);
  return {
    files: [...new Set(parts.map(({ file }) => file))].map((file) => ({
      source: file.source,
      nodes: parts.filter((part) => part.file === file).map(({ node }) => node),
    })),
    objects: chosen.flatMap(({ object }) => object ?? []),
  };
}

export function SourceMeshesDialog({
  agent,
  close,
}: { agent: Agent } & DialogProps<SourceChoice>): ReactElement {
  const [all] = useState(listCandidates);
  const [chosen, setChosen] = useState(
    () => new Set(all.filter(({ object }) => object && isSelected(object.id))),
  );
  const [search, setSearch] = useState('');
  const listed = all.filter(({ name, detail }) =>
    `${name} ${detail}`.toLowerCase().includes(search.toLowerCase()),
  );
  const listedAndChosen = listed.filter((candidate) => chosen.has(candidate)).length;

  const choose = (candidates: readonly Candidate[], on: boolean): void => {
    const next = new Set(chosen);
    for (const candidate of candidates) next[on ? 'add' : 'delete'](candidate);
    setChosen(next);
  };
  const row = (index: number): ReactNode => {
    const candidate = listed[index];
    return (
      <label key={index} className="list-row">
        <Checkbox
          label={candidate.name}
          checked={chosen.has(candidate)}
          onChange={(on) => choose([candidate], on)}
        />
        <span className="grow">{candidate.name}</span>
        <span className="muted">{candidate.detail}</span>
      </label>
    );
  };
  return (
    <Modal
      title="Choose source meshes"
      onDismiss={close}
      onSubmit={() => close(choiceOf([...chosen]))}
      buttons={
        <>
          <Button primary type="submit" disabled={chosen.size === 0}>
            Use {counted(chosen.size, 'mesh', 'meshes')}
          </Button>
          <Button onClick={() => close()}>Cancel</Button>
        </>
      }
    >
      <p>
        Their faces that look up and are no steeper than {agent.slope}° become navmesh as they stand, with no
        margin for the agent’s radius.
      </p>
      {all.length === 0 && <Hint>The level has no geometry yet. Import a file or draw a block.</Hint>}
      <input
        type="text"
        aria-label="Search source meshes"
        placeholder="Search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <label className="list-row">
        <Checkbox
          label="All listed"
          checked={listedAndChosen > 0 && (listedAndChosen === listed.length || undefined)}
          onChange={(on) => choose(listed, on)}
        />
        All listed
      </label>
      <VirtualRows className="table-box padded" role="group" aria-label="Source meshes" count={listed.length}>
        {row}
      </VirtualRows>
    </Modal>
  );
}
