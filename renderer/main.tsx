import '@fontsource-variable/inter/wght.css';
import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { startServices, startSession } from './app/start.ts';
import { attempt } from './state/notices.ts';

startServices();
createRoot(document.querySelector('#app') as HTMLElement).render(<App />);
attempt(startSession);
