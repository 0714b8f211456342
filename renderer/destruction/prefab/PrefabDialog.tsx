import { type ReactElement, useMemo, useState } from 'react';
import { sameValue } from '#shared/base/values.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { askChoice } from '../../dialogs/ask.tsx';
import { prefabIdOfName } from '../../files/prefab-files.ts';
import { savePrefab } from '../../files/save-as-prefab.ts';
import { type DialogProps, showDialog } from '../../state/dialogs.ts';
import { currentResolver, useDocument } from '../../state/document.ts';
import { attempt } from '../../state/notices.ts';
import { chooseTool } from '../../state/session.ts';
import { toolIdOf } from '../../tools/kind-tool.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/layout.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Select } from '../../ui/Select.tsx';
import { destructible } from '#shared/kinds/destructible.ts';
import { specimenOf, usePrefabDraft } from './draft.ts';
import { PrefabFields } from './PrefabFields.tsx';
import { PrefabPreview } from './PrefabPreview.tsx';

interface PrefabDialogProps extends DialogProps<Prefab> {
  readonly first: Prefab;
  /** Saving under the same name changes `first` itself. */
  readonly isEditing: boolean;
}

function mayDiscard(): Promise<string | undefined> {
  const message = 'They have not been saved to a prefab file.';
  return askChoice({
    title: 'Discard the changes?',
    message,
    choices: ['Discard'],
    risky: true,
    dismissLabel: 'Keep editing',
  });
}

function PrefabDialog({ first, isEditing, close }: PrefabDialogProps): ReactElement {
  const [base, setBase] = useState(first);
  const [typedName, setTypedName] = useState<string>();
  const draft = usePrefabDraft(({ values }) => values) ?? base.values;
  const values = useMemo(() => specimenOf(draft), [draft]);
  const prefabs = [...currentResolver().prefabs.values()].filter(({ kind }) => kind === first.kind);
  const name = typedName ?? (isEditing ? first.name : `My ${base.name.toLowerCase()}`);
  const staysItself = isEditing && name.trim() === first.name;
  const id = staysItself ? first.id : prefabIdOfName(name);

  const unlessChanged = (action: () => void): void =>
    attempt(async () => (sameValue(draft, base.values) || (await mayDiscard())) && action());
  const startFrom = (other: string): void =>
    unlessChanged(() => {
      const chosen = prefabs.find((prefab) => prefab.id === other) ?? base;
      setBase(chosen);
      usePrefabDraft.setState({ values: chosen.values });
    });
  const save = async (): Promise<void> => {
    const prefab = { ...base, id, name: name.trim(), values: draft };
    if (await savePrefab(prefab, { mayReplace: staysItself })) close(prefab);
  };

  const buttons = (
    <>
      <span className="muted prefab-path">prefabs/{id}.prefab.json</span>
      <Button onClick={() => unlessChanged(close)}>Cancel</Button>
      <Button primary disabled={!name.trim()} onClick={() => attempt(save)}>
        Save prefab
      </Button>
    </>
  );
  return (
    <Modal
      title={isEditing ? `Edit ${first.name}` : 'New prefab'}
      size="large"
      onDismiss={() => unlessChanged(close)}
      buttons={buttons}
    >
      <div className="prefab-editor">
        <PrefabPreview values={values} />
        <div className="prefab-fields">
          <div className="section">
            <Row label="Name">
              <input
                type="text"
                aria-label="Name"
                data-autofocus
                value={name}
                onChange={(event) => setTypedName(event.target.value)}
              />
            </Row>
            {!isEditing && (
              <Row label="Start from">
                <Select
                  label="Start from"
                  value={base.id}
                  options={prefabs.map((prefab) => ({ value: prefab.id, label: prefab.name }))}
                  onChange={startFrom}
                />
              </Row>
            )}
          </div>
          <PrefabFields draft={draft} values={values} />
        </div>
      </div>
    </Modal>
  );
}

/** The user's own prefab is changed in place. A built-in one is where a new one starts from. */
export async function openPrefabEditor(first: Prefab, wish: 'new' | 'edit'): Promise<void> {
  const isEditing = wish === 'edit' && useDocument.getState().userPrefabs.includes(first);
  usePrefabDraft.setState({ values: first.values });
  try {
    const saved = await showDialog<Prefab>((close) => (
      <PrefabDialog first={first} isEditing={isEditing} close={close} />
    ));
    if (saved && !isEditing) chooseTool(toolIdOf(destructible), saved.id);
  } finally {
    usePrefabDraft.setState({ values: undefined });
  }
}
