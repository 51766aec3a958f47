import { plainMediaType } from "../../../lib/documents/media.ts";
import { download } from "../../../lib/http/download.ts";
import type { Download } from "../../../lib/runtime/chat-api.ts";

/**
 * The types that a browser would run. `download` stops that here, but a page that fetches the
 * file and opens it as a blob keeps only the type.
 */
const ACTIVE_TYPE = /html|[/+]xml$|xsl|script|\/css$|^multipart\//;

export function downloadFile({ body, size, media_type, name }: Download): Response {
  const type = plainMediaType(media_type);
  // With its length stated, a download that breaks off is not taken for the whole file.
  const sized = size === undefined ? body : body.pipeThrough(new FixedLengthStream(size));
  return download(sized, ACTIVE_TYPE.test(type) ? "application/octet-stream" : type, name);
}
