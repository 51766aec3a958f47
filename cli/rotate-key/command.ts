import { rotateAll } from "../../client/rotate-key.ts";
import {
  BEFORE_REMOVING_KEY,
  type KeyStatus,
  nameHolder,
  REMEDIES,
  type Rotation,
} from "../../schema/key-rotation.ts";
import { Deployment, type DeploymentOptions } from "../deployment.ts";
import { print } from "../terminal.ts";

const PATH = "/api/rotate-key";

function printProgress({ checked, remaining, resealed }: Rotation, hasAdvanced: boolean): void {
  if (hasAdvanced)
    print(`Checked ${checked} of ${checked + remaining} places. Sealed again: ${resealed}.`);
}

export async function rotateKey(options: DeploymentOptions): Promise<void> {
  const deployment = new Deployment(options);
  const { previous_key } = await deployment.json<KeyStatus>("GET", PATH);
  if (!previous_key)
    print(
      "ENCRYPTION_KEY_PREVIOUS is not set, so this only checks that ENCRYPTION_KEY opens everything.",
    );
  const { remaining, failed, unreadable, unreadable_count } = await rotateAll(
    () => deployment.json("POST", PATH),
    printProgress,
  );

  for (const each of failed) print(`The ${nameHolder(each)} was not checked: ${each.error}`);
  for (const each of unreadable)
    print(`No key opens the ${nameHolder(each)}. ${REMEDIES[each.kind]}`);
  if (remaining > 0)
    throw new Error(`Not finished. Keep both keys, and run this again. Places left: ${remaining}.`);
  if (unreadable_count > 0)
    throw new Error(
      `Secrets that no key opens: ${unreadable_count}. They are unchanged. Before you enter any again, set the key that sealed them as ENCRYPTION_KEY_PREVIOUS, and run this again.`,
    );
  print("ENCRYPTION_KEY opens every stored secret.");
  if (!previous_key) return;
  print("Before you remove ENCRYPTION_KEY_PREVIOUS:");
  for (const step of BEFORE_REMOVING_KEY) print(`- ${step}`);
}
