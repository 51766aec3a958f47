import type { Command } from "commander";
import { deploymentOptions } from "../deployment.ts";
import type { ChatOptions } from "./command.ts";

export function defineChat(program: Command): void {
  deploymentOptions(program.command("chat"))
    .description("talk to a deployment from a terminal or a pipe")
    .argument(
      "[text...]",
      "the message; a last word of - adds standard input. Without it, standard input or a prompt",
    )
    .option("--chat <id>", "go on with this chat")
    .option("--model <provider/model>", "the model of a new chat")
    .option("--json", "print one JSON object for each reply")
    .action(async (words: string[], options: ChatOptions) =>
      (await import("./command.ts")).chat(words.join(" "), options),
    );
}
