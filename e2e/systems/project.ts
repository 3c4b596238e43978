import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPO } from '@waylore/tooling/repo';

/** The policy that the manual gives for Tauri. */
const POLICY = /"csp": "(.+)"/.exec(readFileSync(join(REPO, 'docs/shipping.md'), 'utf8'))?.[1];
if (!POLICY) throw new Error('docs/shipping.md gives no "csp".');

const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';

export const CONTENT = {
  'docs/wiki/index.md': '---\nid: home\ntitle: The Ferry\n---\n\nMind the [river](places/river.md).\n',
  'docs/wiki/places/river.md': `---\nid: river\ntitle: The River\ntags: [Water]\n---\n\nThe current is swift.\n\n![Ripple](${PIXEL})\n`,
  'docs/wiki/places/jetty.md':
    '---\nid: jetty\ntitle: The Jetty\n---\n\nA heron stands on the planks. See the [river](river.md).\n',
  'docs/wiki/people/ferrywoman.md':
    '---\nid: ilse\ntitle: Ilse\n---\n\nShe rows. ![Oar](<früh am Tag.svg>)\n',
  'docs/wiki/people/früh am Tag.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="12" height="12"/>',
  'docs/wiki/talk/fare.md': `---
id: talk.fare
speakers: [ilse]
---

## Greeting {#hello}
Ilse: Crossing, are you?
Ilse: That is two coins.

## Paid {#paid}
Ilse: Sit in the middle.
`,
  'assets/data/strings/en.yaml': 'wait: Wait for the ferry\npay: Pay her\n',
  'assets/data/events/ferry.yaml': `
- id: arrival
  contentId: jetty
  trigger: { type: started, once: true }
  presentation: { level: blocking }
  choices: [{ id: wait, labelKey: wait }]
- id: fare
  contentId: talk.fare
  trigger: { type: talk }
  startNode: hello
  nodes:
    hello:
      choices: [{ id: pay, labelKey: pay, next: paid, outcomes: [{ type: event/addFlag, flag: crossings }] }]
    paid: {}
`,
};

/** A game for that content, under Tauri's policy. It keeps what went wrong in `faults`. */
export const GAME = {
  'index.html': `<!doctype html>
    <meta charset="utf-8">
    <meta http-equiv="content-security-policy" content="${POLICY}">
    <button id="talk">Talk</button> <button data-wiki-id="river">Look</button> <output></output>
    <wiki-panel></wiki-panel><encounter-panel></encounter-panel><help-mode></help-mode>
    <script type="module" src="./main.js"></script>`,
  'title.js': "import content from 'virtual:waylore'; export const title = content.title('home');",
  'lore.js': `
    import content from 'virtual:waylore';
    import { createRuntime, localStorageStore } from 'waylore/runtime';
    import { provideRuntime } from 'waylore/widgets';
    export const lore = createRuntime({ content, store: localStorageStore('ferry') });
    provideRuntime(lore);`,
  'main.js': `
    window.faults = [];
    addEventListener('error', ({ message }) => faults.push(message));
    addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
    addEventListener('securitypolicyviolation', (event) => faults.push(event.violatedDirective + ' ' + event.blockedURI));
    // Two lazy modules ask for the content at once.
    Promise.all([import('./lore.js'), import('./title.js')]).then(async ([{ lore }, { title }]) => {
      await lore.ready;
      window.lore = lore;
      const draw = () => {
        document.querySelector('output').value = title + ', crossings: ' + (lore.flags.get('crossings') ?? 0);
      };
      lore.subscribe(draw);
      document.querySelector('#talk').onclick = () => lore.trigger('talk');
      lore.trigger('started');
      draw();
    });`,
};
