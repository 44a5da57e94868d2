// Bundles the client into the class path: every file under a hashed name, and a manifest for the server.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { drawings, selfContainedPictures } from "./bundling/art.js";
import { everydayFont } from "./bundling/font.js";
import { everyGame, gameBundles } from "./bundling/games.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = join(here, "../../../target/classes/assets");

const shared = [...readdirSync(join(here, "bundles")).map((file) => `bundles/${file}`), "shell/icon.svg"].map(
  (file) => ({ in: file, out: parse(file).name }),
);

rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: here,
  entryPoints: [...shared, ...gameBundles],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
  entryNames: "[name].[hash]",
  assetNames: "[name].[hash]",
  publicPath: "/assets",
  loader: { ".woff2": "file", ".mp3": "file" },
  plugins: [selfContainedPictures, everydayFont, everyGame],
});

const names = readdirSync(outdir);
// Fonts and sounds are compressed already. Each copy's extension is its name in Content-Encoding.
const compressed = names.filter((name) => /\.(js|css|svg)$/.test(name));
for (const path of compressed.map((name) => join(outdir, name))) {
  const bytes = readFileSync(path);
  writeFileSync(`${path}.br`, brotliCompressSync(bytes));
  writeFileSync(`${path}.gzip`, gzipSync(bytes, { level: constants.Z_BEST_COMPRESSION }));
}

const files = Object.fromEntries(names.map((name) => [name.replace(/\.\w+(?=\.\w+$)/, ""), name]));
writeFileSync(join(outdir, "manifest.json"), JSON.stringify({ files, compressed }));
writeFileSync(join(outdir, "art.json"), JSON.stringify({ drawings }));
