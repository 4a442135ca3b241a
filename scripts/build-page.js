import { build } from 'esbuild';

/** Bundles the practice table's page, with everything that it loads, into one folder. */
export function buildPage(outdir) {
  return build({
    entryPoints: ['main.tsx', 'main.css', 'index.html', 'icon.svg'].map((name) => `src/practice/page/${name}`),
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    logLevel: 'warning',
  });
}
