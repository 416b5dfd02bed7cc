// Bundles web/. The builder's JSON modules are in WORK/built, and the output goes to WORK/out.
import { symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [runtime, workDirectory, part] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const { build } = createRequire(join(runtime, "package.json"))("esbuild");

// The oldest supported browsers, as in docs/hosting.md. Syntax and CSS prefixes follow from them.
const BROWSERS = ["chrome123", "edge123", "firefox126", "safari17.5", "ios17.5"];

/** @type {import("esbuild").Plugin} */
const builtModules = {
  name: "built",
  setup({ onResolve }) {
    onResolve({ filter: /^#built\// }, ({ path }) => ({
      path: join(workDirectory, `${path.slice(1)}.json`),
    }));
  },
};

/** @type {Record<string, import("esbuild").BuildOptions[]>} */
const PARTS = {
  page: [
    {
      entryPoints: ["web/main.js"],
      format: "esm",
      splitting: true,
      entryNames: "app/[name]-[hash]",
      chunkNames: "app/[name]-[hash]",
    },
    { entryPoints: { single: "web/main.js", style: "web/style/main.css" } },
    {
      entryPoints: ["web/engine/worker.js"],
      external: ["node:*", "ws"],
      define: { "import.meta.url": '"https://pyodide.invalid/"' },
    },
  ],
  "service-worker": [{ entryPoints: ["web/platform/offline/service-worker.js"] }],
};

// An output's hash covers the relative paths of its inputs, which must not depend on `runtime`.
symlinkSync(join(runtime, "node_modules"), join(workDirectory, "node_modules"), "junction");
await Promise.all(
  PARTS[part].map((options) =>
    build({
      absWorkingDir: workDirectory,
      outdir: "out",
      preserveSymlinks: true,
      plugins: [builtModules],
      loader: { ".svg": "dataurl" },
      bundle: true,
      minify: true,
      charset: "utf8",
      target: BROWSERS,
      jsx: "automatic",
      jsxImportSource: "preact",
      logLevel: "error",
      ...options,
    }),
  ),
);
