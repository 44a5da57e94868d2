// Finds the games by their folders, so that a new one is named in no file here.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const client = fileURLToPath(new URL("..", import.meta.url));

/**
 * The folders that have a file of this name.
 * @param {string} file
 */
function foldersWith(file) {
  return readdirSync(client)
    .filter((folder) => existsSync(join(client, folder, file)))
    .sort();
}

/** A game's table has a script and a style sheet, which are named after its folder. */
export const gameBundles = ["bundle.ts", "bundle.css"].flatMap((file) =>
  foldersWith(file).map((game) => ({ in: `${game}/${file}`, out: game })),
);

/**
 * Makes `@import "every-game:FILE"` import that file from each folder that has one.
 * @type {import("esbuild").Plugin}
 */
export const everyGame = {
  name: "every-game",
  setup(build) {
    build.onResolve({ filter: /^every-game:/ }, ({ path }) => ({
      path: path.slice(path.indexOf(":") + 1),
      namespace: "every-game",
    }));
    build.onLoad({ filter: /./, namespace: "every-game" }, ({ path }) => ({
      contents: foldersWith(path)
        .map((game) => `@import "./${game}/${path}";`)
        .join("\n"),
      loader: "css",
      resolveDir: client,
    }));
  },
};
