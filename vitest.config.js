import { defineConfig } from 'vitest/config';

const patience = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'core',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', 'tests/install/**'],
          ...patience,
        },
      },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...patience } },
      { test: { name: 'install', include: ['tests/install/*.test.ts'], testTimeout: 900_000, hookTimeout: 300_000 } },
    ],
  },
});
