// Runs the built jar once, so that Java can archive the classes that it loads. With them, ./play starts twice as fast.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

const [java = "java"] = process.argv.slice(2);
const data = resolve("target/rehearsal");
const archive = resolve("target/brainyard.jsa");

/** @param {string} site */
async function visit(site) {
  await fetch(site);
  for (const game of ["river", "guess"]) {
    const body = JSON.stringify({ game, players: ["Ana"] });
    const { code } = await (await fetch(`${site}/api/tables`, { method: "POST", body })).json();
    await fetch(`${site}/t/${code}`);
  }
}

for (const stale of [data, archive]) rmSync(stale, { recursive: true, force: true });
// An empty database is first inspected and then migrated, so it loads the classes of both kinds of start.
mkdirSync(data);
writeFileSync(`${data}/brainyard.db`, "");
const server = spawn(
  java,
  [`-XX:ArchiveClassesAtExit=${archive}`, "-Xlog:disable", "-jar", resolve("target/brainyard.jar")].concat([
    "--port=0",
    "--no-browser",
    `--data=${data}`,
  ]),
  { stdio: ["ignore", "pipe", "inherit"] },
);
const ended = once(server, "exit");
try {
  // A Java that cannot archive prints no address, and ./play then does without.
  for await (const line of createInterface(server.stdout)) {
    const [site] = line.match(/http:\S+/) ?? [];
    if (site) {
      await visit(site);
      break;
    }
  }
} finally {
  server.kill();
  await ended;
}
// The last step of a build. By this file, ./play knows that the jar is whole and how old it is.
writeFileSync("target/built", "");
