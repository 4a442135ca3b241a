import { defineConfig } from 'vitest/config';

const patience = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'core', include: ['tests/**/*.test.ts'], exclude: ['tests/browser/**'], ...patience } },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...patience } },
    ],
  },
});
