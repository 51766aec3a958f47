import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // The Markdown parser's browser build decodes entities through innerHTML, which the content
  // security policy forbids. Its worker build uses a table.
  resolve: { conditions: ["worker", ...defaultClientConditions] },
  build: {
    // The policy allows no data: URLs.
    assetsInlineLimit: 0,
    // One script, so that a page that was opened before a deploy never asks for a chunk that is gone.
    chunkSizeWarningLimit: 1000,
    // Older targets get light-dark() rewritten into a form that ignores the theme switch.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    reportCompressedSize: false,
  },
});
