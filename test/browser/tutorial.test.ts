// Follows docs/tutorial.md in a fresh checkout, with the offline model and the tests' Slack.

import { mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { nodesOf, PAGES } from "../manual/pages.ts";
import { copyCheckout } from "../package/checkout.ts";
import { freePort } from "../support/http.ts";
import { scratchFolder, startProcess } from "../support/process.ts";
import { like, startSlack } from "../support/slack.ts";
import { follow, say, shows, useBrowser } from "./browser.ts";

const { visit } = useBrowser();

const page = PAGES.get("docs/tutorial.md");

/** A question that the page's prose tells the reader to type. */
function question(start: string): string {
  return nodesOf(page, "inlineCode").find(({ value }) => value.startsWith(start)).value;
}

/**
 * Someone who takes the page's blocks of commands in order, and writes `blanks` in place of its
 * placeholders and ports. A block of text is what the commands above it must print.
 */
function reader(folder: string, blanks: Record<string, string>, env: Record<string, string>) {
  const blocks = nodesOf(page, "code");
  const cwd = join(folder, "dunlin");
  const variables = join(folder, "variables.sh");
  const fill = (text: string) =>
    Object.entries(blanks).reduce((filled, [from, to]) => filled.replaceAll(from, to), text);

  /** What one block exports, the next one has, as in one terminal. */
  function start() {
    const script = `touch ${variables}; . ${variables}
${fill(blocks.shift().value)}
export -p > ${variables}`;
    return startProcess(["bash", "-ec", script], { cwd, env });
  }

  async function run() {
    const shell = start();
    shell.child.stdin.end();
    expect(await shell.exited, shell.stdout + shell.stderr).toBe(0);
    if (blocks[0]?.lang === "text") expect(shell.stdout).toContain(blocks.shift().value);
    return shell.stdout;
  }

  return { blocks, start, run };
}

function cloneInto(folder: string) {
  mkdirSync(folder);
  copyCheckout(folder);
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
}

test("the tutorial leads from a clone to a helpdesk on a web page and in Slack, kept in git", async () => {
  const [port, sitePort, slack] = await Promise.all([freePort(), freePort(), startSlack()]);
  onTestFinished(slack.close);
  const folder = scratchFolder();
  cloneInto(join(folder, "dunlin"));
  const { SLACK_API_URL, SLACK_BOT_TOKEN, SLACK_SIGNING_SECRET } = slack.settings;
  const tunnel = `http://localhost:${port}`;
  const blanks: Record<string, string> = {
    "npm start": `npm start -- --port ${port}`,
    ":8787": `:${port}`,
    ":3000": `:${sitePort}`,
    "https://YOUR-TUNNEL": `${tunnel}\nSLACK_API_URL=${SLACK_API_URL}`,
    "YOUR-SECRET": SLACK_SIGNING_SECRET,
    "xoxb-YOUR-TOKEN": SLACK_BOT_TOKEN,
  };
  const { blocks, start, run } = reader(folder, blanks, {
    PORT: String(sitePort),
    npm_config_cache: join(folder, "npm-cache"),
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_AUTHOR_NAME: "Ada",
    GIT_COMMITTER_NAME: "Ada",
    EMAIL: "ada@example.com",
  });

  let server: ReturnType<typeof start> | undefined;
  async function restart() {
    if (server) process.kill(-server.child.pid!, "SIGINT");
    await server?.exited;
    server = start();
    const [, link] = await server.prints(/Sign in +(\S+)/);
    return link;
  }
  /** Runs the blocks up to the next one that starts so. Gives what the last one printed. */
  async function runUntil(command: string) {
    let printed = "";
    while (!blocks[0].value.startsWith(command)) printed = await run();
    return printed;
  }

  const signInLink = await restart();
  await runUntil("npm start");

  await restart();
  blanks["=KEY"] = `=${JSON.parse(await runUntil("DUNLIN_KEY=")).token}`;
  const site = start();
  const [, address] = await site.prints(/Open (\S+)\n/);
  const customer = await visit(address);
  await customer.goto("/");
  await say(customer, question("When do"));
  await shows(
    customer.getByRole("listitem").last(),
    /shop\.example\.com\/help\/delivery.*Orders ship within two working days/s,
  );
  await site.kill();
  const team = await visit(signInLink);
  await team.goto(signInLink);
  await follow(team.getByRole("navigation", { name: "Sections" }), "Chats");
  await shows(team.getByRole("main"), question("When do"));
  await runUntil("npm start");

  await restart();
  const manifest = JSON.parse(await run());
  expect(manifest.settings.event_subscriptions.request_url).toBe(`${tunnel}/slack/events`);
  await runUntil("npm start");
  await restart();
  slack.dunlinUrl = tunnel;
  const challenge = JSON.stringify({ type: "url_verification", challenge: "are-you-there" });
  expect((await slack.request("/slack/events", challenge)).text).toContain("are-you-there");
  await runUntil("perl ");
  const mention = await slack.mention(question("@Helpdesk").replace("@Helpdesk ", ""));
  await slack.until(mention, [like("You can return a lamp within 30 days")]);

  await runUntil("npx wrangler login");
  await slack.say("Can I still return a lamp?", { in: mention });
  await slack.until(mention, [like("30 days"), like("60 days")]);
  expect(slack.violations).toEqual([]);

  // The deploy needs Cloudflare. An empty local server stands in for what it would make.
  blocks.shift();
  process.kill(-server!.child.pid!, "SIGINT");
  await server!.exited;
  const options = ["--port", String(port), "--state", join(folder, "empty")];
  const empty = startProcess(["npm", "start", "--", ...options], { cwd: join(folder, "dunlin") });
  await empty.prints(/serving at/);
  blanks["https://dunlin.YOUR-SUBDOMAIN.workers.dev"] = tunnel;
  expect(await run()).toMatch(/2 added.*create assistant helpdesk.*be brief.*ok +migrations/s);
  expect(blocks).toEqual([]);

  const git = startProcess(["sh", "-c", "git status --short; git rev-list --count HEAD"], {
    cwd: join(folder, "helpdesk"),
  });
  await git.exited;
  expect(git.stdout).toBe("3\n");
}, 360_000);
