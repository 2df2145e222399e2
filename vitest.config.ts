import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    maxWorkers: '100%',
    // No test measures speed, so this limit is only there to end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      include: ['src/engine/**/*.ts', 'src/games/**/*.ts'],
      exclude: ['**/*.test.ts', '**/testing.ts', '**/testing/**'],
      reporter: ['text-summary', 'html'],
      thresholds: { lines: 95 },
    },
  },
});
