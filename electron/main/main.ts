import { startApp } from './app.ts';

// Not awaited: Electron does not become ready until this module has finished loading.
void startApp(process.argv);
