import { Check, CircleX, Lock, RotateCcw, Save, TriangleAlert } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useMemo } from 'react';
import type { ScriptProblem } from '#shared/sim/scripts/contract.ts';
import { commandOf, runCommand } from '../commands/command.ts';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { shortcutOf } from '../commands/keymap.ts';
import { Scrubber } from '../play/Scrubber.tsx';
import { hasRun, usePlay } from '../play/store.ts';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/Select.tsx';
import { Tooltip } from '../ui/Tooltip.tsx';
import { goToCode, showScript } from './actions.ts';
import { changesStart, misnamedCallback } from './callbacks.ts';
import { useLiveScripts } from './live.ts';
import { NewScriptButton } from './NewScriptButton.tsx';
import { Note, RunNote, TypedNote } from './Note.tsx';
import { type Script, useOpenScript, useScriptEditor, useScripts } from './state.ts';
import { followLine } from './stops.ts';
import { type CheckedCode, useOutline } from './use-outline.ts';

const CodeEditor = lazy(() => import('./code/CodeEditor.tsx'));
const Reference = lazy(() => import('./code/Reference.tsx'));

/** Long enough that a line is not called wrong between two key presses. */
const CHECK_DELAY_MS = 400;

function ScriptChooser({ open }: { open?: string }): ReactElement | null {
  const options = useScripts().map(({ id, name, isTyped }) => ({
    value: id,
    label: isTyped ? `${name} •` : name,
  }));
  if (options.length === 0) return null;
  return (
    <Select
      label="Open script"
      value={open}
      placeholder="Open a script…"
      options={options}
      onChange={showScript}
    />
  );
}

/** What keeps the typed code from loading, or else what stopped the script in the run. */
function useProblem(id: string, checked: CheckedCode | undefined): ScriptProblem | undefined {
  const stop = useLiveScripts(({ stops }) => stops.get(id));
  // While a check is due, the mark that is there moves with its line.
  return useMemo(() => {
    if (!checked || checked.problem || !stop) return checked?.problem;
    const line = followLine(stop.line, stop.source, checked.source);
    return line === undefined ? undefined : { line, message: stop.message };
  }, [checked, stop]);
}

/** Why code that has no error may seem to do nothing. */
function Caution({ script, checked }: { script: Script; checked?: CheckedCode }): ReactElement | null {
  const started = useLiveScripts(({ swaps }) => swaps.at(0)?.scripts.find(({ id }) => id === script.id));
  const slip = checked && misnamedCallback(checked.source, checked.functions);
  if (slip) {
    return (
      <Note icon={TriangleAlert} tone="caution" onClick={() => goToCode(script.id, slip.line)}>
        Line {slip.line}: {slip.message}
      </Note>
    );
  }
  if (!started || !changesStart(started.source, script.source)) return null;
  return (
    <Note icon={RotateCcw} tone="caution" onClick={() => runCommand('play.restart')}>
      on_start has run already. Restart to see the change
    </Note>
  );
}

function OpenScript({ script }: { script: Script }): ReactElement {
  const showsReference = useScriptEditor((editor) => editor.showsReference);
  const confirmation = useScriptEditor((editor) => editor.confirmation);
  const checked = useOutline(script.text, CHECK_DELAY_MS);
  const problem = useProblem(script.id, checked);
  return (
    <>
      <div className="script-body">
        <Suspense fallback={<progress aria-label="Loading the code editor" />}>
          <CodeEditor script={script} problem={problem} />
        </Suspense>
        <Suspense>{showsReference && <Reference />}</Suspense>
      </div>
      <div className="script-foot" data-testid="script-foot" aria-live="polite">
        {problem && (
          <Note icon={CircleX} tone="bad" onClick={() => goToCode(script.id, problem.line)}>
            Line {problem.line}: {problem.message}
          </Note>
        )}
        {!problem && <Caution script={script} checked={checked} />}
        {confirmation ? (
          <Note icon={Check} tone="good">
            {confirmation}
          </Note>
        ) : (
          <span className="muted">Esc leaves the code</span>
        )}
      </div>
    </>
  );
}

export function ScriptPanel(): ReactElement {
  const script = useOpenScript();
  const isLive = usePlay(hasRun);
  if (!script) {
    return (
      <div className="panel-empty script-bar">
        <span className="muted">Lua for brains, triggers and the flow of the level.</span>
        <ScriptChooser />
        <NewScriptButton />
      </div>
    );
  }
  return (
    <div className="script-panel">
      <div className="script-bar" data-testid="script-bar">
        <ScriptChooser open={script.id} />
        <Tooltip
          text="Put the code into the run, and save the level"
          shortcut={shortcutOf(commandOf('file.save'))}
        >
          <Button icon={Save} primary disabled={!script.isTyped} onClick={() => runCommand('script.save')}>
            Save code
          </Button>
        </Tooltip>
        <CommandIconButton id="script.revert" />
        <TypedNote script={script} />
        <RunNote id={script.id} />
        {script.isLocked && <Note icon={Lock}>Locked in the outliner</Note>}
        {isLive ? <Scrubber /> : <span className="grow" />}
        <CommandButton id="script.reference" label="Reference" />
      </div>
      <OpenScript key={script.id} script={script} />
    </div>
  );
}
