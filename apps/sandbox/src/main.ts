import '@fontsource/alegreya/latin-400.css';
import '@fontsource/alegreya/latin-400-italic.css';
import '@fontsource/alegreya/latin-700.css';
import '@fontsource/im-fell-english-sc/latin-400.css';
import './styles/base.css';
import './styles/hud.css';
import './styles/actions.css';
import './styles/screens.css';
import './styles/elements.css';
import contentUrl from 'virtual:waylore/url';
import { loadContent } from 'waylore/runtime';
import { App } from './app.ts';
import { find } from './page.ts';
import { play } from './play.ts';
import { readSettings } from './settings.ts';

const settings = readSettings();

loadContent(contentUrl, { locale: settings.locale }).then(
  (content) => {
    const app = new App(content, settings);
    const { camera } = play(app);
    // For the browser's console, and for tests that need to know where things are.
    Object.assign(window, { wickwood: { app, camera } });
  },
  (error: unknown) => {
    find('main').append(Object.assign(document.createElement('content-health'), { error }));
  },
);
