import type { Command } from "commander";
import { deploymentOptions } from "../deployment.ts";
import type { DoctorOptions } from "./command.ts";

export function defineDoctor(program: Command): void {
  deploymentOptions(program.command("doctor"))
    .description("check a deployment, and say what to fix")
    .option("--json", "print the checks as one JSON object")
    .action(async (options: DoctorOptions) => (await import("./command.ts")).doctor(options));
}
