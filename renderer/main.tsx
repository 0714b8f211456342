import '@fontsource-variable/inter/wght.css';
import './styles/index.css';
import { createRoot } from 'react-dom/client';
import icon from '../resources/icons/icon.svg';
import { App } from './app/App.tsx';
import { startServices, startSession } from './app/start.ts';
import { attempt } from './state/notices.ts';

// Named here and not in the page, which cannot reach outside its folder while the dev server runs.
document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
startServices();
createRoot(document.querySelector('#app') as HTMLElement).render(<App />);
attempt(startSession);
