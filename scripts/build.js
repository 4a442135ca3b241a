import { readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';

const sources = readdirSync('src', { recursive: true }).map((path) => `src/${path.replaceAll('\\', '/')}`);
const shared = { bundle: true, format: 'esm', logLevel: 'warning' };

rmSync('dist', { recursive: true, force: true });

// Output stays flat, because src/paths.ts counts on lying one level below the package.
await build({
  ...shared,
  entryPoints: sources.filter((path) => path === 'src/cli.ts' || path.endsWith('.worker.ts')),
  entryNames: '[name]',
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  splitting: true,
});

await buildPage('dist/page');
