import type { CallToolResult, ContentBlock, Tool as McpTool } from "@modelcontextprotocol/client";
import { byteLength, type JsonObject } from "../../schema/common.ts";
import { MAX_ATTACHMENTS, MAX_RESULT_BYTES } from "../../schema/limits.ts";
import type { Attachment } from "../../schema/messages.ts";
import type { Tool, ToolResult } from "../../schema/tools.ts";
import { type Connection, NO_SDK_TIMEOUT } from "./connection.ts";
import { OversizedError } from "./fetch.ts";

function attachment(data: string, mediaType = "", name?: string): Attachment {
  const media_type = /^[\w.+-]{1,64}\/[\w.+-]{1,128}$/.test(mediaType)
    ? mediaType.toLowerCase()
    : "application/octet-stream";
  return { media_type, name, data };
}

function readBlock(block: ContentBlock): string | Attachment {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
    case "audio":
      return attachment(block.data, block.mimeType);
    case "resource_link":
      return `[${block.name}](${block.uri})${block.description ? `: ${block.description}` : ""}`;
    case "resource": {
      const { resource } = block;
      if ("text" in resource) return `${resource.uri}:\n${resource.text}`;
      return attachment(resource.blob, resource.mimeType, resource.uri.slice(0, 200));
    }
  }
}

function readResult(result: CallToolResult): ToolResult {
  const pieces = result.content.map(readBlock);
  const texts = pieces.filter((piece) => typeof piece === "string");
  const attachments = pieces.filter((piece) => typeof piece !== "string");
  if (texts.length === 0 && result.structuredContent !== undefined)
    texts.push(JSON.stringify(result.structuredContent));
  const leftOut = attachments.splice(MAX_ATTACHMENTS).length;
  if (leftOut > 0) texts.push(`[${leftOut} more files were left out]`);

  // Remote answers were metered as they were read. This holds in-memory servers to the same limit.
  const text = texts.join("\n");
  if (
    attachments.reduce((size, { data }) => size + data.length, byteLength(text)) > MAX_RESULT_BYTES
  ) {
    throw new OversizedError();
  }
  return { text, attachments, is_error: result.isError === true };
}

export interface Call {
  tool: Tool;
  input: JsonObject;
  signal: AbortSignal;
}

export async function callTool(
  connection: Connection,
  { tool, input, signal }: Call,
): Promise<ToolResult> {
  // Given a definition, the SDK lists nothing. It has no output schema, so nothing is compiled.
  const toolDefinition = { name: tool.server_name, inputSchema: tool.input_schema } as McpTool;
  const options = { signal, toolDefinition, timeout: NO_SDK_TIMEOUT };
  return readResult(
    await connection.guard(
      connection.client.callTool({ name: tool.server_name, arguments: input }, options),
    ),
  );
}
