import { Download, FilePlus, FolderOpen, Import, Save } from 'lucide-react';
import { EXPORTERS } from '#shared/formats/exporters.ts';
import { BackupsDialog } from '../dialogs/BackupsDialog.tsx';
import { RecoveryDialog } from '../dialogs/RecoveryDialog.tsx';
import { exportAll, exportOnce } from '../files/export.ts';
import { importWithPicker } from '../files/import-geometry.tsx';
import { closeLevel, newLevel, openPath, openWithPicker, refreshRecoveries } from '../files/open-level.ts';
import { refreshRecentFiles, saveLevel, saveLevelAs } from '../files/save-level.ts';
import { useApp } from '../state/app.ts';
import { showDialog } from '../state/dialogs.ts';
import { useDocument } from '../state/document.ts';
import { askHost, host } from '../state/host.ts';
import { type Command, inCategory } from './command.ts';

export async function showRecoveries(): Promise<void> {
  await refreshRecoveries();
  await showDialog((close) => <RecoveryDialog close={close} />);
}

async function showBackups(): Promise<void> {
  const { backups } = await askHost('backups.list', { path: useDocument.getState().path ?? '' });
  await showDialog((close) => <BackupsDialog backups={backups} close={close} />);
}

async function clearRecent(): Promise<void> {
  await askHost('recent.clear', {});
  await refreshRecentFiles();
}

export const FILE_COMMANDS = inCategory('File', [
  {
    id: 'file.new',
    label: 'New level',
    icon: FilePlus,
    // A browser keeps Ctrl+N for itself.
    keys: [host.shell === 'desktop' ? 'Ctrl+N' : 'Alt+N'],
    withoutLevel: true,
    run: newLevel,
  },
  {
    id: 'file.open',
    label: 'Open…',
    icon: FolderOpen,
    keys: ['Ctrl+O'],
    withoutLevel: true,
    whileTyping: true,
    run: openWithPicker,
  },
  { id: 'file.import', label: 'Import geometry…', icon: Import, keys: ['Ctrl+I'], run: importWithPicker },
  { id: 'file.save', label: 'Save', icon: Save, keys: ['Ctrl+S'], whileTyping: true, run: saveLevel },
  { id: 'file.save-as', label: 'Save as…', keys: ['Ctrl+Shift+S'], whileTyping: true, run: saveLevelAs },
  {
    id: 'file.export-all',
    label: 'Export all targets',
    icon: Download,
    keys: ['Ctrl+E'],
    whileTyping: true,
    run: exportAll,
  },
  ...EXPORTERS.map((exporter) => ({
    id: `file.export.${exporter.id}`,
    label: `Export ${exporter.label}…`,
    run: () => exportOnce(exporter),
  })),
  {
    id: 'file.backups',
    label: 'Restore a backup…',
    enabled: () => useDocument.getState().path !== undefined,
    run: showBackups,
  },
  { id: 'file.recover', label: 'Recover unsaved work…', withoutLevel: true, run: showRecoveries },
  { id: 'file.close', label: 'Close level', run: closeLevel },
  {
    id: 'file.clear-recent',
    label: 'Clear recent files',
    withoutLevel: true,
    enabled: () => useApp.getState().recent.length > 0,
    run: clearRecent,
  },
]);

export function recentCommands(): Command[] {
  return useApp.getState().recent.map((path, index) => {
    return {
      id: `file.recent.${index + 1}`,
      label: path,
      category: 'Open recent',
      withoutLevel: true,
      run: () => openPath(path),
    };
  });
}

export function sampleCommands(): Command[] {
  return useApp.getState().samples.map(({ name, path }, index) => {
    return {
      id: `file.sample.${index + 1}`,
      label: name,
      category: 'Open sample',
      withoutLevel: true,
      run: () => openPath(path),
    };
  });
}
