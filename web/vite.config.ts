import { defineConfig, type Plugin } from "vite";

/** A static host sends no policy of ours, so the page carries it. */
const policy: Plugin = {
  name: "content-security-policy",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: {
        "http-equiv": "content-security-policy",
        content:
          "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'",
      },
    },
  ],
};

export default defineConfig(({ mode }) => ({
  logLevel: "warn",
  build: {
    outDir: "../src/tidebox/server/static",
    emptyOutDir: true,
    // Syntax is lowered, but `:has()`, `dvh` and `inert` cannot be. public/too-old.js looks for them.
    target: ["safari15.5", "ios15.5", "chrome108", "firefox121"],
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    rolldownOptions:
      mode === "site"
        ? {
            input: { index: "index.html", "service-worker": "src/site/service-worker.ts" },
            output: {
              entryFileNames: ({ name }) =>
                name === "index" ? "assets/index-[hash].js" : "[name].js",
            },
          }
        : {},
  },
  // tools/site builds in this mode. The condition picks among the `imports` of package.json.
  ...(mode === "site" && {
    base: "./",
    plugins: [policy],
    resolve: { conditions: ["site", "module", "browser", "production"] },
    worker: { format: "es" },
  }),
}));
