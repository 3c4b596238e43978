import { defineConfig } from 'tsdown';
import { licenseNotices } from '../../tooling/src/package/plugins.ts';

export default defineConfig({
  entry: 'src/extension.ts',
  format: 'cjs',
  target: 'node20',
  minify: true,
  dts: false,
  deps: { neverBundle: ['vscode'], onlyBundle: false },
  plugins: [licenseNotices('dist')],
  copy: '../../LICENSE',
});
