// Starts a server on core 0, loads it over loopback, prints one JSON line, and kills it.
// `./tool bench peer` runs it for each server.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Client } from "undici";
import { adapters } from "./adapters.js";
import { SCRIPT } from "./game.js";

const option = (value) => ({ type: "string", default: String(value) });
const { values: opt, positionals: command } = parseArgs({
  allowPositionals: true,
  options: {
    adapter: option("brainyard"),
    port: option(7001),
    tables: option(200),
    warm: option(10),
    windows: option(3),
    seconds: option(3),
  },
});
const host = `127.0.0.1:${Number(opt.port)}`;
/** A window is dropped if other programs used this share of a core. */
const NOISY_SHARE = 0.125;
const MOST_DROPPED = 10;

const env = { ...process.env, NODE_ENV: "production" };
const server = spawn("taskset", ["-c", "0", ...command], { env, stdio: ["ignore", "ignore", "inherit"] });
process.on("exit", () => server.kill("SIGKILL"));
setTimeout(
  () => {
    throw new Error("time limit");
  },
  (Number(opt.warm) + (Number(opt.windows) + MOST_DROPPED) * opt.seconds + 45) * 1000,
);

const TICK_US = 10_000;
const serverUs = () => {
  const f = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(f[11]) + Number(f[12])) * TICK_US;
};
const driverUs = () => {
  const { user, system } = process.cpuUsage();
  return user + system;
};
const machineUs = () => {
  const f = readFileSync("/proc/stat", "utf8").split(/\s+/, 9).map(Number);
  return (f[1] + f[2] + f[3] + f[6] + f[7] + f[8]) * TICK_US;
};

/** Any HTTP answer counts, a 404 too. */
async function firstAnswer() {
  for (;;) {
    const client = new Client(`http://${host}`);
    try {
      await (await client.request({ path: "/", method: "GET" })).body.dump();
      return;
    } catch {
      await sleep(5);
    } finally {
      await client.destroy();
    }
  }
}

let moves = 0;

/** One mover and listener. Closed loop; the listener must hear all 14 moves before the next game. */
async function play(pair) {
  for (;;) {
    let seq = 0,
      heard = 0,
      caughtUp;
    const table = await pair.open(() => {
      if (++heard === seq) caughtUp?.();
    });
    for (const item of SCRIPT) {
      if (!(await table.move(item, seq))) throw new Error(`legal move ${seq} refused`);
      seq++;
      moves++;
    }
    if (heard < seq)
      await new Promise((resolve) => {
        caughtUp = resolve;
      });
    table.close();
  }
}

/** Resolves to the figures of one window, and the share of a core that other programs used during it. */
async function window() {
  const counters = () => [performance.now() * 1000, moves, serverUs(), driverUs(), machineUs()];
  const before = counters();
  await sleep(opt.seconds * 1000);
  const [wall, made, byServer, byDriver, byAll] = counters().map((count, i) => count - before[i]);
  return {
    movesPerS: (made / wall) * 1e6,
    cpuUsPerMove: byServer / made,
    otherShare: (byAll - byServer - byDriver) / wall,
  };
}

await firstAnswer();
const probe = await adapters[opt.adapter](host).open(() => {});
if (await probe.move("fox", 0)) throw new Error("illegal move accepted");
for (let i = 0; i < opt.tables; i++) play(adapters[opt.adapter](host));
await sleep(opt.warm * 1000);
const windows = [];
let dropped = 0;
while (windows.length < opt.windows) {
  const sample = await window();
  if (sample.otherShare < NOISY_SHARE || dropped === MOST_DROPPED) windows.push(sample);
  else dropped++;
}
console.log(JSON.stringify({ windows }));
process.exit(0);
