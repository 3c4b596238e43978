// Runs on the manual's site. Under each encounter, objective or stage that a page shows, it adds a button that plays it.
const KINDS = { events: 'encounter', objectives: 'objective', tutorial: 'stage' };

function button(textContent, onclick) {
  return Object.assign(document.createElement('button'), { type: 'button', textContent, onclick });
}

async function play(kind, id) {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.style.cssText = 'width: 96vw; max-width: none; margin: auto; padding: 0; border: 0';
  dialog.ariaLabel = 'Live example';
  dialog.onclose = () => dialog.remove();
  try {
    const { loadContent } = await import('./waylore.js');
    const page = location.pathname.split('/').at(-2);
    const content = await loadContent(new URL(`${page}/`, import.meta.url));
    const lab = Object.assign(document.createElement('encounter-lab'), { content, [kind]: id });
    lab.style.height = '90vh';
    lab.append(
      Object.assign(
        button('Back to the manual', () => dialog.close()),
        { slot: 'tools' },
      ),
    );
    dialog.append(lab);
  } catch (error) {
    dialog.append(
      `The example could not be loaded. ${error.message}`,
      button('Close', () => dialog.close()),
    );
  }
  dialog.showModal();
}

// A page may show a file several times, and its bundle has the last.
const captions = [...document.querySelectorAll('figure.code > figcaption')];
for (const [path, figure] of new Map(captions.map((each) => [each.textContent, each.parentElement]))) {
  const kind = KINDS[/^assets\/data\/(\w+)\//.exec(path)?.[1]];
  const id = /^(?:- )?id: (\S+)/m.exec(figure.querySelector('code').textContent)?.[1];
  if (!kind || !id) continue;
  const row = document.createElement('p');
  row.append(
    Object.assign(
      button(`Play ${id}`, () => play(kind, id)),
      { className: 'md-button md-button--primary' },
    ),
  );
  figure.after(row);
}
