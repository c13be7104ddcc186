import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/support/report-stores.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    // Generous, because tests start real processes and a busy machine is no failure.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
