// Test files take turns in a process, so that packages such as Miniflare are loaded once for many
// of them. This runs before each file, and keeps it from seeing what the last one left.

import { vi } from "vitest";

vi.resetModules();
vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllGlobals();
vi.unstubAllEnvs();
