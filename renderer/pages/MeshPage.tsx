import { CopyPlus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton } from '../commands/CommandButton.tsx';
import { MenuButton } from '../commands/MenuButton.tsx';
import { items } from '../commands/menus.ts';
import { agentsOnMeshes } from '../mesh-edit/agents.ts';
import { EditingSection } from '../mesh-edit/EditingSection.tsx';
import { FlawSection } from '../mesh-edit/FlawSection.tsx';
import { MESH_TOOL, meshesOf, useMeshEdit } from '../mesh-edit/state.ts';
import { useDocument } from '../state/document.ts';
import { useSession } from '../state/session.ts';
import { ButtonRow, Hint, Section, Warning } from '../ui/layout.tsx';
import { PageList } from './KindPage.tsx';
import { Properties } from './Properties.tsx';

const PAGE = 'mesh';

function MeshSection({ isEditing }: { isEditing: boolean }): ReactElement {
  const level = useDocument((document) => document.committed);
  const hasSelectedMesh = useMeshEdit((state) => state.mesh !== undefined);
  const replaced = agentsOnMeshes(level).map(({ id }) => id);
  return (
    <Section title="Direct editing">
      <ButtonRow>
        {meshesOf(level).length > 0 && !isEditing && (
          <CommandButton id={`tool.${MESH_TOOL}`} label="Edit" primary />
        )}
        <MenuButton icon={Plus} label="New mesh" items={() => items('mesh.new.')} />
        {hasSelectedMesh && <MenuButton icon={CopyPlus} label="Add to it" items={() => items('mesh.add.')} />}
      </ButtonRow>
      {replaced.length > 0 ? (
        <Warning>
          An editable mesh replaces the bake for {replaced.join(', ')}: changes to the level’s geometry no
          longer reach the navmesh. To go back, delete the mesh or switch its layer off.
        </Warning>
      ) : (
        <Hint>
          Shape the navmesh vertex by vertex. While an agent has an editable mesh, it replaces the bake.
        </Hint>
      )}
    </Section>
  );
}

/** While a mesh is being edited, its controls take the place of the page's list and the object's fields. */
export function MeshPage(): ReactElement {
  const mesh = useMeshEdit((state) => state.mesh);
  const isEditing = useSession((session) => session.tool === MESH_TOOL) && mesh !== undefined;
  return (
    <>
      <MeshSection isEditing={isEditing} />
      {isEditing ? (
        <EditingSection mesh={mesh} />
      ) : (
        <>
          <PageList page={PAGE} />
          <Properties page={PAGE} />
        </>
      )}
      {mesh && <FlawSection />}
    </>
  );
}
