import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { scratchProject } from '@waylore/content/scratch';
import { printedUrl } from '@waylore/tooling/command';
import { freePort } from '@waylore/tooling/port';
import { onTestFinished, vi } from 'vitest';

// Playwright drives only its own builds of these browsers, so this speaks WebDriver to Debian's.

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** Real input, as one source of WebDriver's actions. */
  perform(source: object): Promise<unknown>;
}

/** Starts a program in a home of its own. It ends with the test, as does all that it has started. */
function start(
  program: string,
  args: readonly string[],
  home: string,
  env: object,
): ChildProcessByStdio<null, Readable, Readable> {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  child.stdout.resume();
  child.stderr.resume();
  onTestFinished(async () => {
    if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'exit');
  });
  return child;
}

/** WebKitGTK, which is Tauri's view on Linux. */
export async function webKit(): Promise<Driver> {
  const home = scratchProject({});
  const screen = start(
    'Xvfb',
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'],
    home,
    {},
  );
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], home, {
    DISPLAY: `:${Number(display)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
  });
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), { timeout: 120_000 });

  async function send(path: string, body: object) {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await send('', { capabilities: {} });
  return {
    goto: (url) => send(`/${sessionId}/url`, { url }),
    evaluate: (expression) =>
      send(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (source) => send(`/${sessionId}/actions`, { actions: [source] }),
  };
}

/** It can look up no host, so it reaches only the addresses that a test gives it. */
const FIREFOX_SETTINGS = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

interface Evaluation {
  readonly result: { readonly value: string };
  readonly exceptionDetails?: { readonly text: string };
}

export async function firefox(): Promise<Driver> {
  const settings = Object.entries(FIREFOX_SETTINGS).map(([name, value]) => `user_pref("${name}", ${value});`);
  const home = scratchProject({ 'user.js': settings.join('\n') });
  const options = [
    '--headless',
    '--no-remote',
    '--profile',
    home,
    '--remote-debugging-port=0',
    'about:blank',
  ];
  const socket = new WebSocket(`${await printedUrl(start('firefox-esr', options, home, {}), 'ws')}/session`);
  await once(socket, 'open');
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  socket.addEventListener('message', ({ data }) => {
    const { id, result, error, message } = JSON.parse(data);
    if (error) waiting.get(id)?.reject(new Error(`${error}: ${message}`));
    else waiting.get(id)?.resolve(result);
  });

  function send<Result>(method: string, params: object): Promise<Result> {
    const [id, answer] = [waiting.size, Promise.withResolvers()];
    waiting.set(id, answer);
    socket.send(JSON.stringify({ id, method, params }));
    return answer.promise as Promise<Result>;
  }

  await send('session.new', { capabilities: {} });
  const { context } = await send<{ context: string }>('browsingContext.create', { type: 'tab' });
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(expression) {
      const script = {
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      };
      const { result, exceptionDetails } = await send<Evaluation>('script.evaluate', script);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    perform: (source) => send('input.performActions', { context, actions: [source] }),
  };
}
