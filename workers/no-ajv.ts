// wrangler.toml puts this in place of `ajv` and `ajv-formats`. The MCP SDK imports both for its
// default validator, which generates code and so cannot run in workerd.

/** Stands for the class and for the plugin, so it must take both `new` and a plain call. */
export default function noAjv(): { compile(): never; getSchema(): undefined } {
  return {
    getSchema: () => undefined,
    compile() {
      throw new Error("Ajv cannot run in a Worker. Make the server with Dunlin's createMcpServer.");
    },
  };
}
