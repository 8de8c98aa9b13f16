// Builds the package into dist/. Workers must be handed Wasm as a module of its own, and Node compiles it
// from bytes, so each has its own build.

import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import ts from "typescript";

const compileWasmInline: Plugin = {
  name: "compile-wasm-inline",
  setup({ onLoad }): void {
    onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: `export default new WebAssembly.Module(new Uint8Array([${[...(await readFile(path))]}]));`,
    }));
  },
};

const importBuiltCommand: Plugin = {
  name: "import-built-command",
  setup({ onResolve }): void {
    onResolve({ filter: /cli\.ts$/ }, () => ({ path: "./marker/cli.js", external: true }));
  },
};

/** All that the package's exports refer to. */
const PUBLIC_TYPES = ["index.ts", "http/bindings.ts"];

const common: BuildOptions = {
  entryPoints: ["src/index.ts"],
  bundle: true,
  format: "esm",
  packages: "external",
};

await rm("dist", { recursive: true, force: true });
await build({ ...common, outfile: "dist/workerd.js", loader: { ".wasm": "copy" } });
await build({ ...common, outfile: "dist/node.js", plugins: [compileWasmInline] });
await build({
  ...common,
  entryPoints: ["marker/cli.ts"],
  outfile: "dist/marker/cli.js",
  platform: "node",
  plugins: [compileWasmInline],
});
await build({
  ...common,
  entryPoints: ["marker/launcher.ts"],
  outfile: "dist/cli.js",
  platform: "node",
  target: "node12.22",
  plugins: [importBuiltCommand],
});
await cp("marker/loaders", "dist/loaders", { recursive: true });

for (const source of PUBLIC_TYPES) {
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(
    await readFile(`src/${source}`, "utf8"),
    {},
  );
  if (diagnostics.length > 0) throw new Error(`The exports of src/${source} need explicit types.`);
  const target = `dist/${source.replace(/\.ts$/, ".d.ts")}`;
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, outputText.replaceAll('.ts";', '.js";'));
}
