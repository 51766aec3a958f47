// Writes the snapshot of the public surface: `npm run upgrades:surface`. See docs/upgrading.md.

import { existsSync, writeFileSync } from "node:fs";
import { stringify } from "yaml";
import { buildDashboard } from "../../cli/dashboard-build.ts";
import { readSnapshot, readSurface, removals, SNAPSHOT } from "./surface.ts";

await buildDashboard();
const surface = await readSurface();
for (const line of removals(existsSync(SNAPSHOT) ? readSnapshot() : {}, surface))
  console.log(`Removed ${line}`);
const heading =
  "# Written by `npm run upgrades:surface`. A line that goes breaks somebody's program.";
writeFileSync(SNAPSHOT, `${heading}\n${stringify(surface, { lineWidth: 0 })}`);
console.log(`Wrote ${SNAPSHOT}`);
