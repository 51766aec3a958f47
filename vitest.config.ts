import { availableParallelism } from "node:os";
import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { buildDashboard } from "./cli/dashboard-build.ts";
import { CHROMIUM } from "./test/browser/chromium.ts";
import { LLAMA_SERVER } from "./test/support/llama.ts";
import { TEST_SETTINGS } from "./test/support/settings.ts";

// Both projects read wrangler.toml, which needs its assets folder to exist.
await buildDashboard();

// Waits end on a condition. These only bound a test that is broken, on a slow machine too.
const patience = {
  testTimeout: 90_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: Number(process.env.POLL_TIMEOUT_MS ?? 45_000) } },
};

export default defineConfig({
  test: {
    // Most tests wait on a server or a timer, so a little more than one for each core pays.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    globalSetup: ["test/browser/chromium.ts", "test/support/llama.ts"],
    projects: [
      {
        // Modules and objects, tested from inside workerd.
        plugins: [
          cloudflareTest(async () => ({
            wrangler: { configPath: "./wrangler.toml" },
            remoteBindings: false,
            miniflare: {
              bindings: {
                ...TEST_SETTINGS,
                MIGRATIONS: await readD1Migrations("schema/migrations/d1"),
              },
            },
          })),
        ],
        test: { name: "workerd", include: ["test/workerd/**/*.test.ts"], ...patience },
      },
      {
        plugins: [
          {
            name: "sql-as-text",
            transform: (sql, id) =>
              id.endsWith(".sql") ? `export default ${JSON.stringify(sql)}` : null,
          },
        ],
        // Pure functions, the real bundle over real sockets, the commands, and the dashboard.
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: [
            "test/workerd/**",
            "**/node_modules/**",
            ...(CHROMIUM ? [] : ["test/browser/**"]),
            ...(LLAMA_SERVER ? [] : ["test/llama/**"]),
          ],
          globalSetup: "test/support/build.ts",
          ...patience,
        },
      },
    ],
  },
});
