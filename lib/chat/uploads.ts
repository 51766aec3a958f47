// Works out what the files of a message are, before any of the message is stored.

import {
  IMAGE_TYPE,
  limitProblem,
  PDF,
  plainName,
  type SentFile,
  textType,
  type Upload,
} from "../../schema/files.ts";
import { MAX_PDF_CHARACTERS } from "../../schema/knowledge.ts";
import { decodeFile } from "../documents/decode.ts";
import { plainBase64, plainMediaType, sniffMediaType } from "../documents/media.ts";
import { isPdf, pdfText } from "../documents/pdf-text.ts";
import { Refusal } from "../runtime/refusal.ts";
import { decodedSize, fromBase64, toBase64 } from "../text/base64.ts";

const SIGNATURE_BYTES = 18;
const KINDS = "A message takes text, PDFs, and PNG, JPEG, GIF and WebP images";

/** A problem reads on from the file's name, as in "is empty". */
export type Inspection = Upload | { problem: string; isPastLimit?: true };

async function inspectPdf(file: Upload): Promise<Inspection> {
  const found = await pdfText(file.bytes);
  if ("problem" in found && !found.pages) return found;
  // A PDF that opens is taken without any text too, since some models can look at its pages.
  return { ...file, media_type: PDF, pages: found.pages, text: "text" in found ? found.text : "" };
}

/** The file with the type that its bytes show, whatever it was called. */
export async function inspect({ name: given, media_type, bytes }: Upload): Promise<Inspection> {
  const [name, label] = [plainName(given), plainMediaType(media_type)];
  const file = { name, media_type: label, bytes };
  if (bytes.length === 0) return { problem: "is empty" };
  const sniffed = sniffMediaType(toBase64(bytes.subarray(0, SIGNATURE_BYTES)));
  if (sniffed && IMAGE_TYPE.test(sniffed)) return { ...file, media_type: sniffed };
  if (isPdf(bytes) || /\.pdf$/i.test(name)) return inspectPdf(file);

  const decoded = decodeFile(bytes);
  if ("text" in decoded) return { ...file, media_type: textType(name, label) };
  const problem = sniffed ? `is a binary file of the type ${sniffed}` : decoded.problem;
  return { problem: `${problem}. ${KINDS}` };
}

function refusalOf(name: string, problem: string, isPastLimit = false): Refusal {
  const message = `The file ${JSON.stringify(name)} ${problem}.`;
  return isPastLimit
    ? new Refusal(413, "too_large", message)
    : new Refusal(400, "unreadable_file", message);
}

function checkLimits(files: { name: string; size: number }[]): void {
  const problem = limitProblem(files);
  if (problem) throw new Refusal(413, "too_large", problem);
}

/** Inspects a message's files, and refuses the message for the first that cannot be taken. */
export async function inspectAll(files: readonly Upload[]): Promise<Upload[]> {
  checkLimits(files.map(({ name, bytes }) => ({ name, size: bytes.length })));
  const inspected: Upload[] = [];
  let textLength = 0;
  for (const file of files) {
    const found = await inspect(file);
    if ("problem" in found) throw refusalOf(file.name, found.problem, found.isPastLimit);
    // At two bytes a character, this much still crosses RPC beside the largest files.
    textLength += found.text?.length ?? 0;
    if (textLength > MAX_PDF_CHARACTERS) {
      const limit = `the limit of ${MAX_PDF_CHARACTERS.toLocaleString("en")} characters`;
      throw refusalOf(file.name, `goes past ${limit} in a message's PDFs`, true);
    }
    inspected.push(found);
  }
  return inspected;
}

/** Takes the files out of a request's list, which would keep them in memory for as long as it waits. */
export function takeUploads(sent: SentFile[] = []): Upload[] | undefined {
  const files = sent.splice(0).map(({ name, media_type = "", data: given }) => {
    const data = typeof given === "string" ? plainBase64(given) : given;
    if (data === null) throw refusalOf(name, "has `data` that is not base64");
    return {
      name,
      media_type,
      data,
      size: typeof data === "string" ? decodedSize(data) : data.length,
    };
  });
  checkLimits(files);
  const uploads = files.map(({ name, media_type, data }) => {
    return { name, media_type, bytes: typeof data === "string" ? fromBase64(data) : data };
  });
  return uploads.length > 0 ? uploads : undefined;
}
