import { BookOpen, Download, FileCode, FileUp, Import, RotateCcw, Terminal, Trash2 } from 'lucide-react';
import { inCategory } from '../commands/command.ts';
import { useSession } from '../state/session.ts';
import { addScript, deleteScript, goToCode, saveCode } from './actions.ts';
import { useConsole } from './console/entries.ts';
import { commitDrafts, discardDraft } from './drafts.ts';
import { exportScript, importScript, replaceFromFile } from './lua-files.ts';
import { openScript, type Script, useScriptEditor } from './state.ts';
import { TEMPLATES } from './templates.ts';

function withOpenScript(use: (script: Script) => unknown): () => unknown {
  return () => {
    const script = openScript();
    return script && use(script);
  };
}

const isOpen = (): boolean => openScript() !== undefined;
const isTyped = (): boolean => openScript()?.isTyped === true;
const canEdit = (): boolean => openScript()?.isLocked === false;

function showEditor(): void {
  const script = openScript();
  if (script) goToCode(script.id);
  else useSession.setState({ bottomTab: 'script' });
}

function showConsole(): void {
  useSession.setState({ bottomTab: 'console' });
  useConsole.setState({ wantsFocus: true });
}

function toggleReference(): void {
  useScriptEditor.setState(({ showsReference }) => ({ showsReference: !showsReference }));
  useSession.setState({ bottomTab: 'script' });
}

export const SCRIPT_COMMANDS = inCategory('Scripts', [
  { id: 'script.show', label: 'Show the code', icon: FileCode, keys: ['Shift+J'], run: showEditor },
  {
    id: 'script.console',
    label: 'Console',
    icon: Terminal,
    keys: ['Ctrl+J'],
    whileTyping: true,
    run: showConsole,
  },
  ...Object.entries(TEMPLATES).map(([id, { label, name, source }]) => ({
    id: `script.new.${id}`,
    label,
    run: () => addScript(name, source),
  })),
  { id: 'script.import', label: 'Import a Lua file…', icon: Import, run: importScript },
  { id: 'script.save', label: 'Save the code', enabled: isOpen, run: saveCode },
  {
    id: 'script.apply',
    label: 'Apply the code without saving the level',
    keys: ['Ctrl+Enter'],
    enabled: isTyped,
    run: withOpenScript(({ id }) => commitDrafts([id])),
  },
  {
    id: 'script.revert',
    label: 'Go back to the saved code',
    icon: RotateCcw,
    enabled: isTyped,
    run: withOpenScript(({ id }) => discardDraft(id)),
  },
  {
    id: 'script.file.replace',
    label: 'Replace the code from a Lua file…',
    icon: FileUp,
    enabled: canEdit,
    run: withOpenScript(replaceFromFile),
  },
  {
    id: 'script.file.export',
    label: 'Export as a Lua file…',
    icon: Download,
    enabled: isOpen,
    run: withOpenScript(exportScript),
  },
  {
    id: 'script.delete',
    label: 'Delete the script',
    icon: Trash2,
    enabled: canEdit,
    run: withOpenScript(deleteScript),
  },
  {
    id: 'script.reference',
    label: 'Script reference',
    icon: BookOpen,
    enabled: isOpen,
    checked: () => useScriptEditor.getState().showsReference,
    run: toggleReference,
  },
]);
