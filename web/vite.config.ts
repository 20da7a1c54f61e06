import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "../src/tidebox/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
  },
});
