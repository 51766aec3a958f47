// Checks the values of flags, and gives a command the flags that name its deployment.

import { type Command, InvalidArgumentError, Option } from "commander";
import { Slug } from "../schema/common.ts";
import type { DeploymentOptions } from "./deployment.ts";

export function parseNames(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("It must be a number from 0 to 65535.");
  return Number(text);
}

export function parseCount(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > 1000)
    throw new InvalidArgumentError("It must be a number from 1 to 1000.");
  return Number(text);
}

/** Checks the name of a workspace or a task on the command line, as the deployment would. */
export function parseSlug(text: string): string {
  const problem = Slug.safeParse(text).error?.issues[0]?.message;
  if (problem) throw new InvalidArgumentError(`It ${problem}.`);
  return text;
}

/** It becomes part of the names of a Worker, a database and a file. */
export function parseEnvironment(text: string): string {
  if (!/^[a-z0-9]([a-z0-9_-]*[a-z0-9])?$/.test(text))
    throw new InvalidArgumentError("It must be lower-case letters, digits and hyphens.");
  return text;
}

/** Turns `--env` into the `--url` that it was deployed to. */
async function aimAtEnvironment(command: Command): Promise<void> {
  const { env, url } = command.opts<DeploymentOptions & { env?: string }>();
  if (env === undefined) return;
  if (command.getOptionValueSource("url") === "cli")
    throw new Error("Give either --env or --url, and not both.");
  const address = (await import("./saved-deployments.ts")).savedAddress(env);
  if (!address)
    throw new Error(
      `The environment ${env} was not deployed from this directory. Run \`dunlin deploy --env ${env}\`, or give --url and --token in its place.`,
    );
  // DUNLIN_TOKEN is then the key of another deployment.
  if (url && URL.parse(url)?.origin !== address && command.getOptionValueSource("token") === "env")
    command.setOptionValue("token", undefined);
  command.setOptionValue("url", address);
}

export function deploymentOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--url <url>", "the deployment; without it, the local one").env("DUNLIN_URL"),
    )
    .addOption(new Option("--token <key>", "a key for it").env("DUNLIN_TOKEN"))
    .option("--env <name>", "the environment that was deployed from here", parseEnvironment)
    .hook("preAction", aimAtEnvironment);
}
