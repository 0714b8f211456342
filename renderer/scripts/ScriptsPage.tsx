import { Brain, Cable, CircleX, FileCode, SquareFunction } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { script as SCRIPT } from '#shared/kinds/script.ts';
import { displayName } from '#shared/level/level.ts';
import { editBrain, goToPart } from '../brains/navigation.ts';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { bindCommonKey } from '../pages/fields/level-bindings.ts';
import { TextEditor } from '../pages/fields/simple-editors.tsx';
import { turnToPageOf, useDocument } from '../state/document.ts';
import { select } from '../state/selection.ts';
import { ButtonRow, Hint, Row, Section, Warning } from '../ui/layout.tsx';
import { goToCode, showScript } from './actions.ts';
import { CALLBACKS } from './callbacks.ts';
import { NewScriptButton } from './NewScriptButton.tsx';
import { Note, RunNote } from './Note.tsx';
import { type Script, useOpenScript, useScripts } from './state.ts';
import { useOutline } from './use-outline.ts';
import { type Use, usesOf } from './uses.ts';
import { WireRow } from './WireRow.tsx';

function useUses(id: string): Use[] {
  const level = useDocument((document) => document.committed);
  return usesOf(level, useScripts(), id);
}

function ScriptRow({ script, isOpen }: { script: Script; isOpen: boolean }): ReactElement {
  const { id, name, source, isTyped, isDeleted } = script;
  const uses = useUses(id);
  const open = (): void => {
    select(isDeleted ? [] : [id]);
    showScript(id);
  };
  const problem = useOutline(source)?.problem;
  const notes = [
    isDeleted && 'deleted',
    isTyped && 'unsaved',
    uses.length > 0 && counted(uses.length, 'use'),
  ];
  return (
    <li>
      <button type="button" className="list-button" aria-current={isOpen} onClick={open}>
        <FileCode aria-hidden />
        <span className="grow">{name}</span>
        <span className="muted">{notes.filter(Boolean).join(', ')}</span>
        {problem ? (
          <Note icon={CircleX} tone="bad">
            Line {problem.line}
          </Note>
        ) : (
          <RunNote id={id} />
        )}
      </button>
    </li>
  );
}

function goToUse({ user, part }: Use): void {
  if (part === undefined) {
    select([user.id]);
    turnToPageOf(user.id);
  } else {
    editBrain(user.id);
    goToPart(part);
  }
}

function UseRow({ use, isMissing }: { use: Use; isMissing: boolean }): ReactElement {
  const Icon = use.part === undefined ? Cable : Brain;
  return (
    <li>
      <button type="button" className="list-button" onClick={() => goToUse(use)}>
        <Icon aria-hidden />
        <span className="grow">{displayName(use.user)}</span>
        {isMissing ? (
          <Note icon={CircleX} tone="bad">
            {use.function ? `${use.function} is missing` : 'No function chosen'}
          </Note>
        ) : (
          <span className="muted">{use.function}</span>
        )}
      </button>
    </li>
  );
}

function ScriptDetails({ script }: { script: Script }): ReactElement {
  const { id, object, source, isDeleted, isLocked } = script;
  const uses = useUses(id);
  const outline = useOutline(source);
  const functions = [...(outline?.functions ?? [])].sort(([, a], [, b]) => a - b);
  const callable = functions.map(([name]) => name).filter((name) => !CALLBACKS.includes(name));
  const isMissing = (use: Use): boolean =>
    !!outline && !outline.problem && !outline.functions.has(use.function);
  const actions = ['script.file.replace', 'script.file.export', 'script.delete'];
  return (
    <>
      <Section
        title="Script"
        actions={actions.map((command) => (
          <CommandIconButton key={command} id={command} />
        ))}
      >
        {isDeleted && <Warning>It was deleted before its code was saved. Saving brings it back.</Warning>}
        <fieldset disabled={isLocked || isDeleted}>
          <Row label="Name" help={`Brains and wires find it by its id: ${id}`}>
            <TextEditor label="Name" binding={bindCommonKey([object], 'name')} placeholder={id} />
          </Row>
        </fieldset>
        <ul aria-label="Functions">
          {functions.map(([name, line]) => (
            <li key={name}>
              <button type="button" className="list-button" onClick={() => goToCode(id, line)}>
                <SquareFunction aria-hidden />
                <span className="grow">{name}</span>
                <span className="muted">line {line}</span>
              </button>
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Used by">
        {uses.length === 0 && (
          <Hint>No brain or wire calls it. Functions named on_start, on_event and on_tick need none.</Hint>
        )}
        <ul aria-label="Uses">
          {uses.map((use, index) => (
            <UseRow key={index} use={use} isMissing={isMissing(use)} />
          ))}
        </ul>
        {!isDeleted && <WireRow script={id} name={callable.at(0)} />}
      </Section>
    </>
  );
}

export function ScriptsPage(): ReactElement {
  const scripts = useScripts();
  const open = useOpenScript();
  return (
    <>
      <Section title="Scripts">
        <ButtonRow>
          <NewScriptButton />
          <CommandButton id="script.console" />
        </ButtonRow>
        {scripts.length === 0 && <Hint>{SCRIPT.help} Each new script starts as an example that works.</Hint>}
        <ul aria-label="All scripts">
          {scripts.map((script) => (
            <ScriptRow key={script.id} script={script} isOpen={script.id === open?.id} />
          ))}
        </ul>
      </Section>
      {open && <ScriptDetails key={open.id} script={open} />}
    </>
  );
}
