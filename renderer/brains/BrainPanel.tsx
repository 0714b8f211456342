import { ChevronRight, Scan } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { BUILT_IN_BRAINS } from '#shared/kinds/built-in-minds.ts';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { hasRun, usePlay } from '../play/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { stateName } from './model/wording.ts';
import { closeTree, editBrain, frameGraph } from './navigation.ts';
import { RunControls } from './RunControls.tsx';
import { type OpenBrain, useBrainEditor, useOpenBrain } from './state.ts';

const GraphCanvas = lazy(() => import('./graph/GraphCanvas.tsx'));

function Trail({ brain: { name, graph, owner } }: { brain: OpenBrain }): ReactElement {
  if (owner === undefined) return <strong className="brain-name">{name}</strong>;
  return (
    <>
      <button
        type="button"
        className="button quiet"
        data-tip="Back to the states"
        data-tip-keys="Esc"
        onClick={closeTree}
      >
        {name}
      </button>
      <ChevronRight aria-hidden />
      <strong className="brain-name">{stateName(graph, owner)}</strong>
    </>
  );
}

function NothingOpen(): ReactElement {
  return (
    <div className="panel-empty brain-empty">
      <span className="muted">Open a brain:</span>
      {[...BUILT_IN_BRAINS.values()].map(({ id, name }) => (
        <Button key={id} onClick={() => editBrain(id)}>
          {name}
        </Button>
      ))}
      <span className="muted">or start one on the Brains page.</span>
    </div>
  );
}

export function BrainPanel(): ReactElement {
  const brain = useOpenBrain();
  const isLive = usePlay(hasRun);
  const isEnlarged = useBrainEditor((editor) => editor.isEnlarged);
  if (!brain) return <NothingOpen />;
  return (
    <div className="brain-panel" data-brain-editor data-enlarged={isEnlarged}>
      <div className="brain-bar">
        <Trail brain={brain} />
        {brain.object ? (
          <CommandButton id="brain.part.add" label={brain.showsTree ? 'Add node' : 'Add state'} />
        ) : (
          <>
            <span className="muted">built in</span>
            <CommandButton id="brain.new.copy" label="Edit a copy" primary />
          </>
        )}
        {isLive ? <RunControls brain={brain.id} /> : <span className="grow" />}
        <CommandIconButton id="brain.view.tidy" />
        <IconButton icon={Scan} label="Show the whole graph" shortcut="Home" onClick={frameGraph} />
        <CommandIconButton id="brain.view.enlarge" />
      </div>
      <Suspense fallback={<progress aria-label="Loading the graph editor" />}>
        <GraphCanvas brain={brain} />
      </Suspense>
    </div>
  );
}
