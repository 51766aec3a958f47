import * as z from "zod";
import { parseInput } from "../../../lib/http/input.ts";
import { isJsonObject, type JsonObject } from "../../../schema/common.ts";

/** The `$schema` field of Agent Plugins 1.0.0. It is compared, and never fetched. */
export function schemaField(file: "plugin" | "mcp"): z.ZodLiteral<string> {
  const id = `https://agent-plugins.org/schemas/1.0.0/${file}.schema.json`;
  return z.literal(id, `must be ${id}, the one version that is supported`);
}

const Text = z.string().optional();

const Manifest = z.object({
  $schema: schemaField("plugin"),
  name: z
    .string()
    .max(64)
    .refine(
      (name) => /^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/.test(name) && !/--|\.\./.test(name),
      "must be lowercase letters, digits, hyphens and periods, begin and end with a letter or digit, and hold no -- or ..",
    ),
  version: Text,
  description: Text,
  author: z.strictObject({ name: Text, email: Text, url: Text }).optional(),
  homepage: Text,
  repository: Text,
  license: Text,
  keywords: z.array(z.string()).optional(),
  // Dunlin implements no namespace, and must not judge those of others.
  extensions: z.unknown().optional(),
});
type Manifest = z.infer<typeof Manifest>;

/** Throws where the plugin must be rejected. The two faults that are forgiven give a warning. */
export function parseManifest(file: JsonObject): { manifest: Manifest; warning?: string } {
  const manifest = parseInput(Manifest, file);
  const unknown = Object.keys(file).filter((field) => !Object.hasOwn(Manifest.shape, field));
  const warnings = [
    unknown.length > 0 && `Unknown fields are ignored: ${unknown.join(", ")}.`,
    "extensions" in file &&
      !isJsonObject(file.extensions) &&
      "extensions is ignored: it is not an object.",
  ];
  return { manifest, warning: warnings.filter(Boolean).join(" ") || undefined };
}
