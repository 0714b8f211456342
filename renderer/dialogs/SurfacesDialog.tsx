import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { fileNameOf } from '#shared/base/paths.ts';
import { formatCount } from '#shared/base/text.ts';
import { withItemMoved } from '#shared/base/values.ts';
import { SURFACE_ROLES, type SurfaceRole, type SurfaceRule } from '#shared/level/geometry-source.ts';
import { updateGeometry } from '../actions/geometry-sources.ts';
import { Sortable } from '../ui/Sortable.tsx';
import type { DialogProps } from '../state/dialogs.ts';
import { edit } from '../state/document.ts';
import { useGeometry } from '../state/geometry.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Hint } from '../ui/layout.tsx';
import { Modal } from '../ui/Modal.tsx';
import { Select } from '../ui/Select.tsx';
import type { PartSummary } from '../workers/display-geometry.ts';
import { roleOfPart } from '#shared/formats/role-of-part.ts';

type NameKey = 'node' | 'material';

const ROLE_LABELS = { walkable: 'Walkable', blocking: 'Blocks, not walkable', ignored: 'Ignored' };
const ROLE_OPTIONS = SURFACE_ROLES.map((value) => ({ value, label: ROLE_LABELS[value] }));
const KEY_OPTIONS = [
  { value: 'node', label: 'Nodes' },
  { value: 'material', label: 'Materials' },
];
const MOST_LISTED = 200;

interface NamedSurface {
  readonly name: string;
  triangles: number;
  /** Undefined when its parts differ. */
  role: SurfaceRole | undefined;
}

function surfacesOf(parts: readonly PartSummary[], key: NameKey, pattern: string): NamedSurface[] {
  const byName = new Map<string, NamedSurface>();
  const probe: SurfaceRule[] = [{ [key]: pattern, role: 'ignored' }];
  for (const part of parts) {
    if (roleOfPart({ ...part, role: 'walkable' }, probe) !== 'ignored') continue;
    const surface = byName.get(part[key]) ?? { name: part[key], triangles: 0, role: part.role };
    surface.triangles += part.triangles;
    if (surface.role !== part.role) surface.role = undefined;
    byName.set(part[key], surface);
  }
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

function describeRule({ node, material }: SurfaceRule): string {
  const conditions = [
    node !== undefined && `node “${node}”`,
    material !== undefined && `material “${material}”`,
  ];
  return conditions.filter(Boolean).join(' with ') || 'everything';
}

/** Says which nodes and materials of a file are walkable. Rules go by name, so they survive a new export. */
export function SurfacesDialog({ index, close }: { index: number } & DialogProps<void>): ReactElement {
  const { source, loaded } = useGeometry((geometry) => geometry.files[index]);
  const [key, setKey] = useState<NameKey>('node');
  const [typed, setTyped] = useState('');
  const rules = source.surfaces ?? [];
  const pattern = /[*?]/.test(typed) ? typed : `*${typed}*`;
  const surfaces = surfacesOf(loaded?.parts ?? [], key, pattern);

  const setRules = (changed: readonly SurfaceRule[]): void =>
    edit(`Change surfaces of ${fileNameOf(source.file)}`, (transaction) => {
      updateGeometry(transaction, index, { surfaces: changed.length > 0 ? changed : undefined });
    });
  const addRule = (name: string, role: string): void => {
    const rule: SurfaceRule = { [key]: name, role: role as SurfaceRole };
    setRules([...rules.filter((other) => describeRule(other) !== describeRule(rule)), rule]);
  };

  return (
    <Modal
      title={`Surfaces of ${fileNameOf(source.file)}`}
      size="large"
      onDismiss={close}
      buttons={<Button onClick={() => close()}>Done</Button>}
    >
      <div className="list-row">
        <Select
          label="List"
          value={key}
          options={KEY_OPTIONS}
          onChange={(value) => setKey(value as NameKey)}
        />
        <input
          type="text"
          aria-label="Name pattern"
          placeholder="Name or pattern, such as roof_*"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Select
          label="Role of all that match"
          value={undefined}
          placeholder="Set all that match…"
          options={ROLE_OPTIONS}
          disabled={typed === ''}
          onChange={(role) => addRule(pattern, role)}
        />
      </div>
      <div className="table-box">
        <table aria-label="Surfaces">
          <thead>
            <tr>
              <th>Name</th>
              <th>Triangles</th>
              <th>Role</th>
            </tr>
          </thead>
          <tbody>
            {surfaces.slice(0, MOST_LISTED).map(({ name, triangles, role }) => (
              <tr key={name}>
                <td>{name || <span className="muted">(no name)</span>}</td>
                <td className="muted">{formatCount(triangles)}</td>
                <td>
                  <Select
                    label={`Role of ${name || 'the unnamed'}`}
                    value={role}
                    options={ROLE_OPTIONS}
                    onChange={(chosen) => addRule(name, chosen)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {surfaces.length > MOST_LISTED && (
        <Hint>{formatCount(surfaces.length - MOST_LISTED)} more. Type a name to narrow the list.</Hint>
      )}
      <Hint>
        {rules.length > 0
          ? 'Rules. The last that matches decides:'
          : 'Each choice becomes a rule by name, so it survives a new export of the file.'}
      </Hint>
      {rules.length > 0 && (
        <Sortable
          label="Rules"
          names={rules.map(describeRule)}
          onMove={(from, to) => setRules(withItemMoved(rules, from, to))}
        >
          {(place) => (
            <>
              <span className="grow">
                {ROLE_LABELS[rules[place].role]}: {describeRule(rules[place])}
              </span>
              <IconButton
                icon={X}
                label={`Remove the rule for ${describeRule(rules[place])}`}
                onClick={() => setRules(rules.toSpliced(place, 1))}
              />
            </>
          )}
        </Sortable>
      )}
    </Modal>
  );
}
