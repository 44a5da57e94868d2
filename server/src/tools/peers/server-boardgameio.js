// node server-boardgameio.js PORT [FLATFILE_DIR]
import { createRequire } from "node:module";
import { cross, isOver } from "./game.js";

const require = createRequire(import.meta.url); // boardgame.io's subpaths are CommonJS only
const { Server, FlatFile } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");
const [port, dir] = process.argv.slice(2);

const river = {
  name: "river",
  disableUndo: true,
  setup: () => ({ far: 0, seq: 0 }),
  moves: {
    cross: ({ G }, item) => {
      const far = cross(G.far, item);
      return far === undefined ? INVALID_MOVE : { far, seq: G.seq + 1 };
    },
  },
  endIf: ({ G }) => (isOver(G.seq) ? { done: true } : undefined),
};

const server = Server({ games: [river], origins: [], db: dir ? new FlatFile({ dir }) : undefined });
await server.run({ port: { port: Number(port), host: "127.0.0.1" } }); // run() has no host option; this reaches listen()
