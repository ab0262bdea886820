import { defineConfig } from "vite";

export default defineConfig({
  base: "/ui/",
  resolve: { tsconfigPaths: true },
  build: {
    outDir: "../../node/internal/ui/files/client",
    emptyOutDir: true,
    // The node's content security policy lets no font or script be inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licenses.txt" },
  },
  server: {
    proxy: { "^/$": { target: process.env.PARLOR_RPC ?? "http://127.0.0.1:8545", ws: true } },
  },
});
