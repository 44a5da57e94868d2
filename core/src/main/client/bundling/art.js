// The drawings under art/, and the pictures that are made of them.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { optimize } from "svgo";
import { writeOutOutlines } from "./outlines.js";

const folder = fileURLToPath(new URL("../art", import.meta.url));

/**
 * Not svgo's usual set, which takes a file to be the whole picture. A drawing is used from other files and inherits
 * its ink from them, so its ids, its hidden poses, the groups of its joints and all its attributes must stay.
 * @type {import("svgo").PluginConfig[]}
 */
const SAFE_SAVINGS = [
  "removeComments",
  { name: "removeAttrs", params: { attrs: "data-part" } },
  "cleanupNumericValues",
  { name: "convertPathData", params: { applyTransforms: false, convertToZ: false, removeUseless: false } },
  writeOutOutlines,
];

/** @param {string} path */
const readSvg = (path) => optimize(readFileSync(path, "utf8"), { plugins: SAFE_SAVINGS }).data;

/** Each file under art/ holds one drawing, whose id is the file's name. */
const art = new Map(
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".svg"))
    .map((path) => [basename(path, ".svg"), readSvg(join(folder, path)).replace(/^<svg[^>]*>|<\/svg>$/g, "")]),
);

/**
 * The names of the drawings that this markup uses, directly or through one another.
 * @param {string} svg
 * @returns {string[]}
 */
function partsOf(svg) {
  const parts = [...svg.matchAll(/href="#([\w-]+)"/g)].flatMap(([, name = ""]) => {
    const drawing = art.get(name);
    return drawing === undefined ? [] : [name, ...partsOf(drawing)];
  });
  return [...new Set(parts)];
}

const CLIP_PATH = /<clipPath.*?<\/clipPath>/g;

/** For the server's `Drawings`, which says why the clip paths are kept apart. */
export const drawings = Object.fromEntries(
  [...art].map(([name, svg]) => [
    name,
    {
      shapes: svg.replace(CLIP_PATH, ""),
      clipPaths: svg.match(CLIP_PATH)?.join("") ?? "",
      parts: [name, ...partsOf(svg)],
    },
  ]),
);

/**
 * A picture that is loaded as an image can see no other file, so it is given its own copy of what it uses.
 * @type {import("esbuild").Plugin}
 */
export const selfContainedPictures = {
  name: "self-contained-pictures",
  setup(bundler) {
    bundler.onLoad({ filter: /\.svg$/ }, ({ path }) => {
      const picture = readSvg(path);
      const used = partsOf(picture).map((name) => art.get(name));
      return { loader: "copy", contents: picture.replace(">", `><defs>${used.join("")}</defs>`) };
    });
  },
};
