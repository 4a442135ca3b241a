import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';

const sources = readdirSync('src', { recursive: true }).map((path) => `src/${path.replaceAll('\\', '/')}`);
const shared = { bundle: true, format: 'esm', logLevel: 'warning' };
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
// Every start loads these, and they come as hundreds of small files, which Node is slow to open one by one.
const inlined = ['discord-api-types', 'drizzle-orm', 'zod'];

rmSync('dist', { recursive: true, force: true });

// Output stays flat, because src/paths.ts counts on lying one level below the package.
await build({
  ...shared,
  entryPoints: sources.filter((path) => path === 'src/cli.ts' || path.endsWith('.worker.ts')),
  entryNames: '[name]',
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !inlined.includes(name)),
  splitting: true,
});

await buildPage('dist/page');
