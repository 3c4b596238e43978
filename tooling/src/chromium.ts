import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright';

/** The headless shell has no browser window around a page, and opens one in half the time. */
const SHELL = 'chromium-headless-shell';
const COMMANDS = [
  SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

function installed(): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programs32 } = process.env;
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...[PROGRAMFILES, programs32, LOCALAPPDATA].flatMap((folder) =>
      folder ? WINDOWS_APPS.map((app) => join(folder, app)) : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function install(): void {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execFileSync('apt-get', ['update'], { stdio: 'inherit', env });
    execFileSync('apt-get', ['install', '-y', SHELL], { stdio: 'inherit', env });
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
    execFileSync(process.execPath, [join(playwright, 'cli.js'), 'install', 'chromium'], { stdio: 'inherit' });
  }
}

/** The browser for tests: `CHROME_PATH`, else one on this machine, else a fresh install. Never none. */
function chromiumPath(): string {
  const known = process.env.CHROME_PATH || installed();
  if (known) return known;
  install();
  const path = installed();
  if (!path) throw new Error('No Chrome, Edge or Chromium was found. Set CHROME_PATH to one.');
  return path;
}

/** Chromium heeds only the last such list, so this one repeats what Playwright turns off to keep it quiet and steady. */
const UNWANTED_FEATURES = [
  // Every new page has a window of its own, whose address bar would load these two web pages.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',

  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

/** No page of a test reaches another machine. */
const LOOPBACK_ONLY =
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE ::1';

export function launchChromium(): Promise<Browser> {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    LOOPBACK_ONLY,
    `--disable-features=${UNWANTED_FEATURES.join()}`,
  ];
  return chromium.launch({ executablePath: chromiumPath(), args });
}

/** For Vitest, so that an install comes before the workers, and only once. */
export function setup(): void {
  chromiumPath();
}
