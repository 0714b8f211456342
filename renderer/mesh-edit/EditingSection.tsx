import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { add, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { moveVertices, toMillimetres } from '#shared/level/mesh-edit/mesh.ts';
import { ELEMENTS, selectedVertices } from '#shared/level/mesh-edit/selection.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { type Binding, bindToLevel } from '../pages/fields/binding.ts';
import { POINT_RULES, TripleEditor } from '../pages/fields/simple-editors.tsx';
import { ButtonRow, Row, Section } from '../ui/layout.tsx';
import type { NumberRules, NumberValue } from '../ui/number-text.ts';
import { NumberInput } from '../ui/NumberInput.tsx';
import { describeSelection } from './actions.ts';
import { centreOfVertices } from './move.ts';
import { type MeshObject, replaceMesh, useMeshEdit } from './state.ts';
import { countOf } from './wording.ts';

const TOLERANCE_RULES: NumberRules = { min: 0.01, max: 2, step: 0.01, unit: 'm' };
const ELEMENT_LABELS = { vertex: 'Vertices', edge: 'Edges', triangle: 'Triangles' };

function bindCentre(
  mesh: MeshObject,
  vertices: ReadonlySet<number>,
  centre: Vec3,
): Binding<readonly NumberValue[]> {
  return bindToLevel<readonly NumberValue[]>({
    label: `Move ${describeSelection()}`,
    values: [centre],
    ranges: false,
    editOf(change) {
      const shift = subtract(change(centre) as Vec3, centre);
      return replaceMesh(
        mesh.id,
        moveVertices(mesh, vertices, (point) => add(point, shift)),
      );
    },
  });
}

function ToleranceRow(): ReactElement {
  const tolerance = useMeshEdit((state) => state.tolerance);
  return (
    <Row
      label="Tolerance"
      help="Vertices this close to each other, or to an open edge that faces them, are combined."
    >
      <NumberInput
        label="Tolerance"
        value={tolerance}
        rules={TOLERANCE_RULES}
        onChange={(change) => useMeshEdit.setState({ tolerance: change(tolerance) as number })}
      />
      <CombineButton />
    </Row>
  );
}

function CombineButton(): ReactElement {
  const hasSelection = useMeshEdit((state) => state.selection.items.size > 0);
  return <CommandButton id="mesh.edit.combine" label={hasSelection ? 'Combine selected' : 'Combine all'} />;
}

/** The controls of the edit tool. */
export function EditingSection({ mesh }: { mesh: MeshObject }): ReactElement {
  const selection = useMeshEdit((state) => state.selection);
  const vertices = selectedVertices(mesh, selection);
  const centre = centreOfVertices(mesh, vertices);
  return (
    <Section title="Editing" actions={<CommandButton id="mesh.toggle" label="Finish" icon={Check} />}>
      <ButtonRow>
        {ELEMENTS.map((element) => (
          <CommandButton key={element} id={`mesh.element.${element}`} label={ELEMENT_LABELS[element]} />
        ))}
      </ButtonRow>
      <Row label="Selected">
        <span data-figure="Selected">
          {centre ? countOf(selection.items.size, selection.element) : 'Nothing'}
        </span>
      </Row>
      <Row label={vertices.size > 1 ? 'Centre' : 'Position'} help="Changing it moves all that is selected.">
        {centre ? (
          <TripleEditor
            label="Selection"
            rules={POINT_RULES}
            binding={bindCentre(mesh, vertices, toMillimetres(centre))}
          />
        ) : (
          <span className="muted">Click or drag a box in the viewport</span>
        )}
      </Row>
      <ButtonRow>
        <CommandButton id="mesh.edit.extrude" label="Extrude" />
        <CommandButton id="mesh.edit.fill" label="Fill" />
        <CommandButton id="mesh.edit.split" label="Split" />
        <CommandButton id="edit.delete" />
      </ButtonRow>
      <ToleranceRow />
    </Section>
  );
}
