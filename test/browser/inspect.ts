import { join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

// Set SCREENSHOTS to a folder to also get a picture of each page in each of these.
const SCREENS = [
  { width: 1360, height: 860, colorScheme: "light" },
  { width: 1360, height: 860, colorScheme: "dark" },
  // Beside the menu, a page has least room here.
  { width: 860, height: 800, colorScheme: "light" },
  { width: 390, height: 800, colorScheme: "light" },
  { width: 390, height: 800, colorScheme: "dark" },
] as const;

/** Runs in the page. A title may be cut short, but not to less than a few words. */
const TITLE_IS_SQUEEZED = `[...document.querySelectorAll("h1")].some(
  (title) => title.clientWidth < Math.min(title.scrollWidth, 120),
)`;

/** Checks that the view fits each screen, and that axe finds no serious fault in it. */
export async function inspect(page: Page, name: string) {
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  for (const [index, { colorScheme, ...size }] of SCREENS.entries()) {
    const where = `${name}-${size.width}-${colorScheme}`;
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${where}.png`) });
    expect
      .soft(await page.evaluate("document.documentElement.scrollWidth"), where)
      .toBeLessThanOrEqual(size.width);
    expect.soft(await page.evaluate(TITLE_IS_SQUEEZED), `${where}: squeezed title`).toBe(false);
    // The first and the last cover both layouts and both themes.
    if (index !== 0 && index !== SCREENS.length - 1) continue;
    const { violations } = await page.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'] })",
    );
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        where,
      )
      .toEqual([]);
  }
}
