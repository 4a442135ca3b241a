import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandReference } from '../../scripts/command-reference.ts';
import { packagePath } from '../../src/paths.ts';

test('docs/commands.md is what `npm run docs` would write', () => {
  expect(readFileSync(packagePath('docs/commands.md'), 'utf8')).toBe(commandReference());
});
