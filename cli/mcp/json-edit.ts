import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";

// jsonc-parser's own `modify` reformats the lines around a change, and parts a value from the
// comment behind it. These edits leave every character outside the one value as it was.

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

function parse(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return root;
  const line = text.slice(0, first.offset).split("\n").length;
  throw new Error(`it is not valid JSON at line ${line} (${printParseErrorCode(first.error)})`);
}

/** Of two properties with one name, a reader heeds the last. */
function valueIn(object: Node, key: string): Node | undefined {
  return object.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

function nest(path: string[], value: unknown): unknown {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value);
}

/** Sets the value at `path` in a JSON text with comments, and makes the objects that lead to it. */
export function setJsonValue(
  text: string,
  path: string[],
  change: (old: unknown) => unknown,
): string {
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  // Escaped to ASCII, which every encoding of the file can hold.
  const print = (value: unknown, indent: string): string =>
    JSON.stringify(value, null, step)
      .replace(
        /[\u0080-\uffff]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
      )
      .replaceAll("\n", eol + indent);

  const root = parse(text);
  if (!root) {
    const gap = text === "" || text.endsWith("\n") ? "" : eol;
    return text + gap + print(nest(path, change(undefined)), "") + eol;
  }

  let node = root;
  let depth = 0;
  for (const key of path) {
    if (node.type === "null") break;
    if (node.type !== "object")
      throw new Error(`${path.slice(0, depth).join(".") || "its top level"} is not an object`);
    const child = valueIn(node, key);
    if (!child) {
      // It goes first, where it needs no comma behind someone else's value.
      const outer = indentAt(text, node.offset);
      const opening = /^\{(?:[ \t]*\/\/[^\r\n]*)?/.exec(text.slice(node.offset))?.[0] ?? "{";
      const at = node.offset + opening.length;
      const value = print(nest(path.slice(depth + 1), change(undefined)), outer + step);
      const close = node.children?.length ? "," : text[at] === "}" ? eol + outer : "";
      return `${text.slice(0, at)}${eol}${outer}${step}${JSON.stringify(key)}: ${value}${close}${text.slice(at)}`;
    }
    node = child;
    depth++;
  }
  const value = nest(path.slice(depth), change(getNodeValue(node)));
  return (
    text.slice(0, node.offset) +
    print(value, indentAt(text, node.offset)) +
    text.slice(node.offset + node.length)
  );
}
