// Cuts Fredoka down to what nearly every page needs. shell/font.css says what that is, and where the rest comes from.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const WHOLE = createRequire(import.meta.url).resolve(
  "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2",
);
/** Those that browsers apply unasked, and the figures of equal width that clocks ask for. */
const FEATURES = ["ccmp", "kern", "liga", "calt", "rvrn", "tnum"];

/**
 * The characters in the last `unicode-range` of a style sheet.
 * @param {string} css
 */
function lastRange(css) {
  const spans = css.slice(css.lastIndexOf("unicode-range:")).matchAll(/U\+(\w+)(?:-(\w+))?/g);
  return [...spans]
    .flatMap(([, first = "", last = first]) => {
      const [from, to] = [Number.parseInt(first, 16), Number.parseInt(last, 16)];
      return Array.from({ length: to - from + 1 }, (_, step) => String.fromCodePoint(from + step));
    })
    .join("");
}

/** @type {import("esbuild").Plugin} */
export const everydayFont = {
  name: "everyday-font",
  setup(bundler) {
    const filter = /^fredoka-everyday\.woff2$/;
    bundler.onResolve({ filter }, ({ path, importer }) => ({ path, namespace: "font", pluginData: importer }));
    bundler.onLoad({ filter, namespace: "font" }, async ({ pluginData: styleSheet }) => ({
      loader: "file",
      contents: await subsetFont(readFileSync(WHOLE), lastRange(readFileSync(styleSheet, "utf8")), {
        keepFeatures: FEATURES,
      }),
    }));
  },
};
