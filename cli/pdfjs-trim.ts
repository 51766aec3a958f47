// PDF.js also draws pages, fills in forms and edits files, and Dunlin only asks it for text. Its one
// file is too entwined for a bundler to see that. So this cuts the few ways into those parts, and
// lets the bundler drop whatever only they led to.

import { parseAst, Visitor } from "vite";

/** Functions, methods and classes that reading a page's text, title or outline never needs. */
const UNNEEDED = [
  // Drawing, and pictures
  "initializeGraphics",
  "createCanvasTrackers",
  "parseShading",
  "decodeImage",
  "getTransferableImage",
  "renderer",
  // Annotations, and writing a file
  "AnnotationFactory",
  "_parsedAnnotations",
  "getAnnotationsData",
  "_parseStructTree",
  "PDFEditor",
  "incrementalUpdate",
  // XFA forms, which PDF.js reads only if it is told to
  "xfaFactory",
  "xfaDatasets",
  "getXfaFontName",
  "getXfaFontDict",
];

/** Statements that would hold on to those parts: a global for pages, and the canvas's operators. */
const UNNEEDED_STATEMENTS = [/globalThis\.pdfjsLib=/, /^for\(let \w+ in \w+\)\w+\.prototype\[/];

/** PDF.js takes this as it takes a damaged part. A decoder that only returned would be asked forever. */
const THROW = `{ throw new Error("Dunlin reads only text") }`;

interface Span {
  start: number;
  end: number;
}

/** It throws if it misses anything that it is to cut, as it may in a new version of PDF.js. */
export function trimPdfJs(source: string): string {
  const program = parseAst(source);
  const edits: (Span & { text: string })[] = [];
  const missing = new Set<string | RegExp>([...UNNEEDED, ...UNNEEDED_STATEMENTS]);

  function replace({ start, end }: Span, text: string): void {
    edits.push({ start, end, text });
  }
  function cut(name: string | undefined, span: Span | null, text: string): void {
    if (!name || !span || !UNNEEDED.includes(name)) return;
    missing.delete(name);
    replace(span, text);
  }

  for (const statement of program.body) {
    if (statement.type === "VariableDeclaration") {
      // The bundler keeps a value that might have an effect, unless it is told that it has none.
      for (const { init } of statement.declarations) {
        if (!init) continue;
        replace({ start: init.start, end: init.start }, "/* @__PURE__ */ (() => (");
        replace({ start: init.end, end: init.end }, "))()");
      }
    } else if (statement.type !== "FunctionDeclaration") {
      const text = source.slice(statement.start, statement.end);
      const pattern = UNNEEDED_STATEMENTS.find((each) => each.test(text));
      if (pattern && missing.delete(pattern)) replace(statement, ";");
    }
  }
  new Visitor({
    FunctionDeclaration: ({ id, body }) => cut(id?.name, body, THROW),
    MethodDefinition: ({ key, value }) => {
      const { name } = Object(key);
      // Every document is asked for its form.
      cut(name, value.body, name === "xfaFactory" ? "{ return null }" : THROW);
    },
    VariableDeclarator: ({ id, init }) => cut(Object(id).name, init, "undefined"),
  }).visit(program);
  if (missing.size > 0) throw new Error(`PDF.js no longer has ${[...missing].join(", ")}`);

  let [trimmed, position] = ["", 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    trimmed += source.slice(position, start) + text;
    position = end;
  }
  return trimmed + source.slice(position);
}
