// The `dunlin` command's subcommands and their flags. Each one's code is imported when it runs, so
// that none pays for another's dependencies.

import { Argument, Command, Option } from "commander";
import { VERSION } from "../lib/runtime/version.ts";
import { describeError } from "../lib/text/text.ts";
import { Rating } from "../schema/feedback.ts";
import { DEFAULT_REPLAYED_RUNS } from "../schema/replay-verdicts.ts";
import type { AgentOptions } from "./agent/command.ts";
import type { BackupOptions } from "./backup/backup.ts";
import type { RestoreOptions } from "./backup/restore.ts";
import type { ChatOptions } from "./chat/command.ts";
import type { ApplyOptions } from "./config/command.ts";
import type { DeployOptions } from "./deploy/command.ts";
import type { DeploymentOptions } from "./deployment.ts";
import type { DevOptions } from "./dev/command.ts";
import type { DoctorOptions } from "./doctor/command.ts";
import {
  deploymentOptions,
  parseCount,
  parseEnvironment,
  parseNames,
  parsePort,
  parseSlug,
} from "./flags.ts";
import type { ImportOptions } from "./import/command.ts";
import type { SyncOptions } from "./knowledge/sync.ts";
import type { ClientName } from "./mcp/configure.ts";
import type { McpOptions } from "./mcp/options.ts";
import type { ReindexOptions } from "./reindex/command.ts";
import type { ReplayOptions } from "./replay/command.ts";
import type { SkillSyncOptions } from "./skills/sync.ts";
import { plain } from "./terminal.ts";

const CLIENTS: ClientName[] = ["claude-code", "cursor"];

const program = new Command("dunlin")
  .description("A runtime for a team's AI assistants, on Cloudflare Workers")
  .version(VERSION);

program
  .command("dev")
  .description("build, migrate and serve the project in this directory on 127.0.0.1")
  .option("--port <number>", "the port; 0 picks a free one", parsePort, 8787)
  .option("--state <dir>", "where chats and the database are kept", ".wrangler/state")
  .option("--env-file <file>", "the settings; without it, .dev.vars, which is made if missing")
  .option("--no-watch", "do not reload when the source changes")
  .action(async (options: DevOptions) => (await import("./dev/command.ts")).dev(options));

program
  .command("token")
  .description("print the admin key of the server that `dunlin dev` runs in this directory")
  .action(async () => (await import("./token/command.ts")).printToken());

program
  .command("init")
  .description("make a project that imports Dunlin, for internal servers and channels of your own")
  .argument("<dir>", "where; no file that is there is overwritten")
  .action(async (directory: string) => (await import("./init/command.ts")).init(directory));

program
  .command("deploy")
  .description("deploy the project in this directory to Cloudflare, through wrangler")
  .option("--dry-run", "build, say what would happen, and change nothing")
  .addOption(
    new Option("--env <name>", "such as staging: a Worker with its own database and secrets")
      // Of `npm run deploy --env=staging`, npm takes the flag for itself and passes on only this.
      .env("npm_config_env")
      .argParser(parseEnvironment),
  )
  .action(async (options: DeployOptions) => (await import("./deploy/command.ts")).deploy(options));

const config = program
  .command("config")
  .description("keep a deployment's servers, assistants, hooks and more in a file");

deploymentOptions(config.command("export"))
  .description("write a deployment's configuration, with references in place of its secrets")
  .argument("[file]", "YAML, or JSON if it ends in .json; - is standard output", "-")
  .action(async (file: string, options: DeploymentOptions) =>
    (await import("./config/command.ts")).exportConfig(file, options),
  );

deploymentOptions(config.command("apply"))
  .description("make a deployment match a file, whole or not at all, and print the difference")
  .argument("<file>", "YAML or JSON; - is standard input")
  .option("--dry-run", "print the difference, and change nothing")
  .option("--prune", "also delete what the file's sections do not list")
  .option("--json", "print the changes as one JSON object")
  .action(async (file: string, options: ApplyOptions) =>
    (await import("./config/command.ts")).applyConfig(file, options),
  );

deploymentOptions(program.command("doctor"))
  .description("check a deployment, and say what to fix")
  .option("--json", "print the checks as one JSON object")
  .action(async (options: DoctorOptions) => (await import("./doctor/command.ts")).doctor(options));

deploymentOptions(program.command("rotate-key"))
  .description("seal all stored secrets under ENCRYPTION_KEY, so that the previous key can go")
  .action(async (options: DeploymentOptions) =>
    (await import("./rotate-key/command.ts")).rotateKey(options),
  );

deploymentOptions(program.command("backup"))
  .description("write a running deployment's configuration, chats and library to a folder")
  .argument("<dir>", "a new or empty folder, or one whose backup was interrupted")
  .option("--skip <a,b>", "leave out the chats with these ids", parseNames)
  .action(async (directory: string, options: BackupOptions) =>
    (await import("./backup/backup.ts")).backup(directory, options),
  );

deploymentOptions(program.command("restore"))
  .description("check a backup, and fill an empty deployment from it")
  .argument("<dir>", "the backup's folder; or one chat's file, to import it into any deployment")
  .option("--check", "only check the files")
  .option("--other-key", "take a chat's file that was made under another ENCRYPTION_KEY")
  .action(async (path: string, options: RestoreOptions) =>
    (await import("./backup/restore.ts")).restore(path, options),
  );

deploymentOptions(program.command("reindex"))
  .description("make the list of chats agree with the chats, after D1 has been restored")
  .option(
    "--ids <file>",
    "in place of the listed chats, those whose ids or objects' ids are in this file",
  )
  .action(async (options: ReindexOptions) =>
    (await import("./reindex/command.ts")).reindex(options),
  );

deploymentOptions(program.command("chat"))
  .description("talk to a deployment from a terminal or a pipe")
  .argument(
    "[text...]",
    "the message; a last word of - adds standard input. Without it, standard input or a prompt",
  )
  .option("--chat <id>", "go on with this chat")
  .option("--assistant <slug>", "the assistant of a new chat")
  .option("--model <provider/model>", "the model of a new chat")
  .option(
    "--file <file>",
    "send this file with the message; repeat it for more",
    (file: string, earlier?: string[]) => [...(earlier ?? []), file],
  )
  .option("--save <folder>", "save the files that the assistant writes here")
  .option("--output-schema <file>", "a JSON Schema that each reply must fit")
  .option("--json", "print one JSON object for each reply")
  .action(async (words: string[], options: ChatOptions) =>
    (await import("./chat/command.ts")).chat(words.join(" "), options),
  );

deploymentOptions(program.command("replay"))
  .description("run an assistant's last turns again, and say which would have gone otherwise")
  .requiredOption("--assistant <slug>", "whose turns", parseSlug)
  .option("--last <number>", "how many", parseCount, DEFAULT_REPLAYED_RUNS)
  .addOption(new Option("--feedback <rating>", "only those rated so").choices(Rating.options))
  .option("--config <file>", "the assistant as this file has it; without it, its current version")
  .option("--model <provider/model>", "in place of the assistant's model")
  .option("--json", "print the replays as one JSON object")
  .addHelpText(
    "after",
    "\nIt exits with 2 if calls or structured output differ, and else with 3 if a replay failed or could not run.",
  )
  .action(async (options: ReplayOptions) => (await import("./replay/command.ts")).replay(options));

deploymentOptions(program.command("import"))
  .description("add the remote servers of an MCP config file to a deployment")
  .argument("<file>", "the file of Claude, Cursor, VS Code, Codex or the like; - is standard input")
  .option("--dry-run", "say what would happen, and change nothing")
  .option("--json", "print the result as one JSON object")
  .action(async (file: string, options: ImportOptions) =>
    (await import("./import/command.ts")).importFile(file, options),
  );

const knowledge = program.command("knowledge").description("manage collections of documents");

deploymentOptions(knowledge.command("sync"))
  .description("send a folder's new and changed documents to a collection")
  .argument("<collection>", "made if it is not there", parseSlug)
  .argument("<dir>", "a folder of Markdown, text, HTML and PDF files")
  .option("--prune", "also delete the documents that the folder does not have")
  .action(async (collection: string, directory: string, options: SyncOptions) =>
    (await import("./knowledge/sync.ts")).sync(collection, directory, options),
  );

const skills = program.command("skills").description("manage stored skills");

deploymentOptions(skills.command("sync"))
  .description("store a skill's folder in a deployment, or each skill in a folder of them")
  .argument("<dir>", "a folder with a SKILL.md, or one that holds such folders")
  .option("--prune", "also delete the stored skills that the folder does not have")
  .action(async (directory: string, options: SkillSyncOptions) =>
    (await import("./skills/sync.ts")).sync(directory, options),
  );

deploymentOptions(program.command("agent"))
  .description("serve a directory's MCP servers and plugins to chats")
  .requiredOption("--name <name>", "the workspace, as chats name it", parseSlug)
  .option("--dir <dir>", "the directory, whose config is run as trusted code", ".")
  .option("--data-dir <dir>", "where plugins keep their data; by default ~/.local/share/dunlin")
  .option("--mcp-config <file...>", "take servers from these files only")
  .action(async (options: AgentOptions) => (await import("./agent/command.ts")).agent(options));

const mcp = deploymentOptions(program.command("mcp"))
  .description("serve Dunlin's tools, and report_task, to a coding agent over stdio")
  .option("--task <slug>", "offer report_task, for this task", parseSlug)
  .option("--workspace <name>", "the workspace that the task belongs to", parseSlug)
  .addOption(
    new Option("--agentapi-url <url>", "also watch this AgentAPI for the task's state").env(
      "DUNLIN_AGENTAPI_URL",
    ),
  )
  .option("--allowed-tools <a,b>", "offer only these tools", parseNames)
  .action(async (options: McpOptions) => (await import("./mcp/command.ts")).serveStdio(options));

mcp
  .command("configure")
  .description("add that server, with these options, to a client's own config")
  .addArgument(new Argument("<client>").choices(CLIENTS))
  .configureHelp({ showGlobalOptions: true })
  .action(async (client: ClientName) =>
    (await import("./mcp/configure.ts")).configure(client, mcp.opts<McpOptions>()),
  );

try {
  await program.parseAsync(process.argv);
} catch (error) {
  console.error(`dunlin: ${plain(describeError(error))}`);
  process.exit(1);
}
