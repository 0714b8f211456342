import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { messageOf } from '#shared/base/input-error.ts';
import { fileNameOf } from '#shared/base/paths.ts';
import { withChanges } from '#shared/base/values.ts';
import type { GeometrySource } from '#shared/level/geometry-source.ts';
import { GEOMETRY_FIELDS } from '#shared/level/setting-fields.ts';
import { loadGeometry } from '../derived/load-geometry.ts';
import type { DialogProps } from '../state/dialogs.ts';
import { describeGeometry, type LoadedGeometry } from '../state/geometry.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Hint, Row, Warning } from '../ui/layout.tsx';
import { Modal } from '../ui/Modal.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { Select } from '../ui/Select.tsx';
import type { Examination } from '../workers/geometry.worker.ts';
import { ImportPreview } from './ImportPreview.tsx';

const UNITS = [
  { value: '1', label: 'Metres' },
  { value: '0.01', label: 'Centimetres' },
  { value: '0.001', label: 'Millimetres' },
  { value: '0.0254', label: 'Inches' },
  { value: '0.3048', label: 'Feet' },
];
const UP_OPTIONS = [
  { value: 'y', label: 'Y' },
  { value: 'z', label: 'Z' },
];
/** While the scale is being scrubbed, the preview waits for a pause. */
const PREVIEW_DELAY_MS = 60;

function usePreview(source: GeometrySource): { loaded?: LoadedGeometry; error?: string } {
  const [preview, setPreview] = useState<{ loaded?: LoadedGeometry; error?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => {
      loadGeometry(source).then(
        (loaded) => isWanted && setPreview({ loaded }),
        (error: unknown) => isWanted && setPreview({ error: messageOf(error) }),
      );
    }, PREVIEW_DELAY_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source]);
  return preview;
}

interface ImportDialogProps extends Examination, DialogProps<GeometrySource> {
  readonly file: string;
}

export function ImportDialog({ file, suggestion, formatUp, close }: ImportDialogProps): ReactElement {
  const [scale, setScale] = useState(suggestion.scale);
  const [up, setUp] = useState(suggestion.up);
  const [flip, setFlip] = useState(suggestion.flip);
  const source = useMemo(() => {
    const settings = {
      scale: scale === 1 ? undefined : scale,
      up: up === formatUp ? undefined : up,
      flip: flip || undefined,
    };
    return withChanges<GeometrySource>({ file }, settings);
  }, [file, scale, up, flip, formatUp]);
  const { loaded, error } = usePreview(source);
  const fields = GEOMETRY_FIELDS;

  return (
    <Modal
      title={`Import ${fileNameOf(file)}`}
      size="large"
      onDismiss={close}
      onSubmit={() => close(source)}
      buttons={
        <>
          <Button primary type="submit" data-autofocus>
            Import
          </Button>
          <Button onClick={() => close()}>Cancel</Button>
        </>
      }
    >
      <div className="import">
        <div className="stack">
          <ImportPreview loaded={loaded} />
          <Hint>
            {loaded
              ? `${describeGeometry(loaded)}. The figure is 1.8 m tall; the backs of faces are mauve.`
              : 'Reading…'}
          </Hint>
        </div>
        <div className="stack">
          <Row label="Units">
            <Select
              label="Units"
              value={UNITS.find(({ value }) => Number(value) === scale)?.value}
              placeholder="Other"
              options={UNITS}
              onChange={(value) => setScale(Number(value))}
            />
          </Row>
          <Row label={fields.scale.label} help={fields.scale.help}>
            <NumberInput
              label={fields.scale.label}
              value={scale}
              rules={fields.scale}
              onChange={(change) => setScale(Number(change(scale)))}
            />
          </Row>
          <Row label={fields.up.label}>
            <Select
              label={fields.up.label}
              value={up}
              options={UP_OPTIONS}
              onChange={(axis) => setUp(axis as typeof up)}
            />
          </Row>
          <Row label={fields.flip.label} help={fields.flip.help}>
            <Checkbox label={fields.flip.label} checked={flip} onChange={setFlip} />
          </Row>
          {error && <Warning>{error}</Warning>}
          {suggestion.reasons.length > 0 ? (
            <strong>Why these are suggested</strong>
          ) : (
            <Hint>The file looks right as it is.</Hint>
          )}
          {suggestion.reasons.map((reason) => (
            <Hint key={reason}>{reason}</Hint>
          ))}
        </div>
      </div>
    </Modal>
  );
}
