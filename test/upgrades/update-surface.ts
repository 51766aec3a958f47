// Writes this version's snapshot of the public surface: `npm run upgrades:surface`. See docs/upgrading.md.

import { buildDashboard } from "../../cli/dashboard-build.ts";
import { writeSnapshot } from "./surface.ts";

await buildDashboard();
await writeSnapshot();
