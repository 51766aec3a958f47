import * as z from "zod";
import {
  type ConnectableServer,
  type InternalContext,
  type InternalServer,
  listedOnce,
} from "../../../../lib/chat/internal-server.ts";
import { createMcpServer, textResult } from "../../../../lib/mcp/serve.ts";
import { UNSTATED_LENGTH } from "../../../../schema/common.ts";

/** Together these keep `recall` within one tool result. */
const MAX_NOTES = 200;
const MAX_NOTE_LENGTH = 2000;

const Remember = z.object({ text: z.string().min(1).max(MAX_NOTE_LENGTH).meta(UNSTATED_LENGTH) });
const Forget = z.object({ id: z.number().describe("The note's number") });

interface Notebook {
  last_id: number;
  notes: { id: number; text: string }[];
}

function notesServer({ storage }: InternalContext): ConnectableServer {
  const read = (): Notebook => storage.get<Notebook>("notebook") ?? { last_id: 0, notes: [] };
  const server = createMcpServer("notes");

  server.registerTool(
    "remember",
    {
      description: "Saves a note for later in this chat.",
      inputSchema: Remember,
      annotations: { idempotentHint: true },
    },
    ({ text }) => {
      const notebook = read();
      // Saving the same text twice makes one note, so the call is safe to repeat after a crash.
      const same = notebook.notes.find((note) => note.text === text);
      if (!same && notebook.notes.length >= MAX_NOTES)
        throw new Error(`The limit is ${MAX_NOTES} notes. Forget one first.`);
      const id = same?.id ?? notebook.last_id + 1;
      if (!same) storage.put("notebook", { last_id: id, notes: [...notebook.notes, { id, text }] });
      return textResult(`Saved as note ${id}: ${text}`);
    },
  );

  server.registerTool(
    "recall",
    { description: "Lists this chat's notes.", annotations: { readOnlyHint: true } },
    () => {
      const lines = read().notes.map(({ id, text }) => `${id}. ${text}`);
      return textResult(lines.join("\n") || "There are no notes.");
    },
  );

  server.registerTool(
    "forget",
    {
      description: "Deletes a note.",
      inputSchema: Forget,
      annotations: { idempotentHint: true },
    },
    ({ id }) => {
      const notebook = read();
      const rest = notebook.notes.filter((note) => note.id !== id);
      storage.put("notebook", { ...notebook, notes: rest });
      return textResult(
        rest.length < notebook.notes.length ? `Deleted note ${id}.` : `There is no note ${id}.`,
      );
    },
  );

  return server;
}

/** Memory that belongs to one chat and lives in its object. */
export const notes: InternalServer = {
  slug: "notes",
  serverForChat: listedOnce(notesServer),
  followUps: ["recall", "forget"],
};
