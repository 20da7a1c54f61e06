import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "../src/tidebox/server/static",
    emptyOutDir: true,
    // Syntax is lowered, but `:has()`, `dvh` and `inert` cannot be. public/too-old.js looks for them.
    target: ["safari15.5", "ios15.5", "chrome108", "firefox121"],
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
  },
});
