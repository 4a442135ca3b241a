import { fileURLToPath } from 'node:url';

/** A file of the installed package. This module sits one level down in both `src/` and `dist/`. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
