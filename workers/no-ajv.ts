// wrangler.toml puts this in place of `ajv` and `ajv-formats`. The MCP SDK imports both for its
// default validator, which generates code, and workerd allows that only at start-up.

/** Stands for the class and for the plugin, so it must take both `new` and a plain call. */
export default function noAjv(): { compile(): never; getSchema(): undefined } {
  return {
    getSchema: () => undefined,
    compile() {
      throw new Error(
        "Ajv is left out by [alias] in wrangler.toml. Remove that to use it at start-up, or make an MCP server with createMcpServer, which needs none.",
      );
    },
  };
}
