import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const MISSING = "No Chromium was found on PATH or at CHROMIUM_PATH";

/** The browser that the dashboard's tests drive, if there is one. */
export const CHROMIUM = (
  process.env.CHROMIUM_PATH
    ? [process.env.CHROMIUM_PATH]
    : NAMES.flatMap((name) =>
        (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
      )
).find((path) => existsSync(path));

/** As a global set-up, it makes sure that nobody takes a run without a browser for a whole one. */
export default function reportMissingChromium() {
  if (CHROMIUM) return undefined;
  if (process.env.REQUIRE_CHROMIUM) throw new Error(`${MISSING}, and REQUIRE_CHROMIUM is set.`);
  return () => console.warn(`${MISSING}, so the dashboard's tests (test/browser) were LEFT OUT.`);
}
