import { type ReactElement, useMemo } from 'react';
import { propModels } from '../../models/libraries.ts';
import { useDocument } from '../../state/document.ts';
import { type ObjectLook, shownLooks, useLivePresence } from '../../state/markers.ts';
import { rememberingFilter } from '../../state/remembering-filter.ts';
import { useSession } from '../../state/session.ts';
import { rgbOf } from '../../viewport/colors.ts';
import { viewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { FloatWriter } from '../../viewport/scene/instancing.ts';
import { ModelInstances } from './ModelInstances.tsx';

const keepReplaced = rememberingFilter<ObjectLook>((look) => look.isReplaced === true);

/** The destructibles that have a model, in place of their markers. */
export function LevelModels(): ReactElement {
  const level = useDocument((document) => document.level);
  const resolver = useDocument((document) => document.compiler.resolver);
  const selection = useSession((session) => session.selection);
  const presence = useLivePresence((live) => live.presence);
  const files = propModels.store((models) => models.files);
  const looks = files.size > 0 ? shownLooks(level, resolver, presence) : [];
  const replaced = keepReplaced(looks);
  const instances = useMemo(() => {
    const writers = new Map<unknown, FloatWriter>();
    for (const [owner, look] of looks.entries()) {
      if (!look.isReplaced) continue;
      const { model } = resolver.resolve(look.object);
      const [{ position, size, color, rotation }] = look.markers;
      const writer = writers.get(model) ?? new FloatWriter();
      writers.set(model, writer);
      writer.addTriple(position).addTriple(size).addTriple(rgbOf(color));
      writer.add((rotation * Math.PI) / 180).addTriple([owner, Number(selection.has(look.object.id)), 0]);
    }
    return Array.from(files, ([path, { model }]) => ({ path, model, data: writers.get(path)?.finish() }));
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- Of the looks, only the replaced ones and their places count.
  }, [replaced, resolver, selection, files]);
  return (
    <>
      {instances.map(
        ({ path, model, data }) =>
          model && data && <ModelInstances key={path} model={model} data={data} view={viewUniforms} />,
      )}
    </>
  );
}
