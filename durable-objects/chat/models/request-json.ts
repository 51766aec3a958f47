// A request's JSON. The tools' definitions may be nearly all of it, and are the same in most of an
// isolate's requests, so each is converted and serialized once.

import { wellFormedJson } from "../../../lib/text/text.ts";
import type { ToolDefinition } from "../../../schema/tools.ts";

const serialized = new WeakMap<object, string>();

function toJson(value: object): string {
  return serialized.get(value) ?? wellFormedJson(JSON.stringify(value));
}

/** `convert` puts a tool in a provider's form. What it gives is shared, and must not be changed. */
export function convertedOnce<Form extends object>(
  convert: (tool: ToolDefinition) => Form,
): (tool: ToolDefinition) => Form {
  const converted = new WeakMap<ToolDefinition, Form>();
  return (tool) => {
    const known = converted.get(tool);
    if (known) return known;
    const form = convert(tool);
    converted.set(tool, form);
    serialized.set(form, toJson(form));
    return form;
  };
}

/** Every wire format has a `model`, and calls its tools `tools`. */
export function requestJson({ tools, ...rest }: { model?: string; tools?: object[] }): string {
  const json = toJson(rest);
  return tools ? `${json.slice(0, -1)},"tools":[${tools.map(toJson).join()}]}` : json;
}
