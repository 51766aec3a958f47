// The build cuts parts out of PDF.js. These are the files whose text lies nearest to those parts.

import { expect, test } from "vitest";
import { trimPdfJs } from "../../cli/pdfjs-trim.ts";
import { pdfText } from "../../lib/documents/pdf-text.ts";

const stream = (text: string, more = "") =>
  `<</Length ${text.length}${more}>>\nstream\n${text}\nendstream`;
const HELLO = "BT /F 12 Tf 10 700 Td (Hi) Tj ET";

/** One page. `extra` is object 6. */
function read({
  catalog = "",
  page = "",
  content = stream(HELLO),
  font = "/Subtype/Type1/BaseFont/Helvetica",
  extra = "null",
}) {
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    "<</Type/Pages/Count 1/Kids[3 0 R]>>",
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R${page}
      /Resources<</Font<</F 5 0 R>>/XObject<</Picture 6 0 R>>>>>>`,
    content,
    `<</Type/Font${font}>>`,
    extra,
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return pdfText(Buffer.from(`%PDF-1.7\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`, "latin1"));
}

test.for(
  Object.entries({
    "a form field": {
      catalog: "/AcroForm<</Fields[6 0 R]>>",
      page: "/Annots[6 0 R]",
      extra: "<</Type/Annot/Subtype/Widget/FT/Tx/T(name)/Rect[0 0 9 9]>>",
    },
    "an XFA form": {
      catalog: "/NeedsRendering true/AcroForm<</Fields[]/XFA 6 0 R>>",
      extra: stream("<xdp:xdp/>"),
    },
    "a photograph": {
      content: stream(`/Picture Do ${HELLO}`),
      extra: stream("jpeg", "/Subtype/Image/Width 1/Height 1/Filter/DCTDecode"),
    },
    "glyphs that are pictures": {
      font: `/Subtype/Type3/FontBBox[0 0 1 1]/FontMatrix[1 0 0 1 0 0]/FirstChar 72/LastChar 72
        /Widths[1]/Encoding<</Differences[72/H 105/i]>>/CharProcs<</H 6 0 R/i 6 0 R>>`,
      extra: stream("1 0 0 0 1 1 d1 BI /IM true/W 8/H 1/F/CCF ID \xff\nEI"),
    },
  }),
)("the text of a page with %s is read", async ([, parts]) => {
  expect(await read(parts)).toMatchObject({ pages: 1, text: "Hi" });
});

test("a page that is packed as a photograph ends in a problem", async () => {
  expect(await read({ content: stream(HELLO, "/Filter/DCTDecode") })).toHaveProperty("problem");
});

test("the build fails if PDF.js no longer has a part that is to be cut", () => {
  expect(() => trimPdfJs("function incrementalUpdate() {}")).toThrow(/no longer has .*PDFEditor/);
});
