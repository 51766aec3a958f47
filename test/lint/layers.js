// An oxlint plugin that keeps imports running one way. Its options are in .oxlintrc.json.
// The built-in `no-restricted-imports` sees only an import's text, and "../tools/x.ts" means
// another folder at each depth. This rule judges the path that the import leads to.

import { dirname, relative, resolve, sep } from "node:path";

const ROOT = resolve(import.meta.dirname, "../..");

const isWithin = (path, folder) => `${path}/`.startsWith(`${folder}/`);

/** Why the file `from` may not import the file `to`, or undefined if it may. */
function problemWith(from, to, { order, never }) {
  for (const [importer, banned] of Object.entries(never)) {
    const folder = isWithin(from, importer) && banned.find((name) => isWithin(to, name));
    if (folder) return `${importer} may not import ${folder}.`;
  }
  // The folder in which the two paths part decides.
  const [fromParts, toParts] = [from.split("/"), to.split("/")];
  const depth = fromParts.findIndex((part, index) => part !== toParts[index]);
  const parent = fromParts.slice(0, depth).join("/") || ".";
  if (depth < 0 || !order[parent]) return undefined;

  const layers = order[parent].split(" > ").map((layer) => layer.split(", "));
  const names = [fromParts[depth], toParts[depth]];
  const rankOf = (name) => layers.findIndex((layer) => layer.includes(name));
  const ranks = names.map((name) => (rankOf(name) < 0 ? rankOf("*") : rankOf(name)));
  if (ranks.includes(-1))
    return `Give ${names[ranks.indexOf(-1)]} a place in the order of "${parent}" in .oxlintrc.json.`;
  if (ranks[0] < ranks[1]) return undefined;
  return `${names[0]} may not import ${names[1]}. The order of "${parent}" is ${order[parent]}.`;
}

const direction = {
  meta: { schema: [{ type: "object" }] },
  create(context) {
    const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, "/");
    const check = ({ source }) => {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const target = resolve(dirname(context.filename), source.value);
      const message = problemWith(fromRoot(context.filename), fromRoot(target), context.options[0]);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: "layers" }, rules: { direction } };
