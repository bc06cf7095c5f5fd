import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', 'e2e/**/*.test.ts'],
    globalSetup: 'packages/tooling/src/test/start-postgres.ts',
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
    maxWorkers: 2,
  },
});
