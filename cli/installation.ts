import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The folder of this copy of Dunlin, whether the command runs from its source or its build. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("dunlin/package.json"));

/** Only a checkout has a lockfile. An installed package comes built, and without the build tools. */
export const IS_CHECKOUT = existsSync(join(PACKAGE_ROOT, "package-lock.json"));
