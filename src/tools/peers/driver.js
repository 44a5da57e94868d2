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
const MAX_NOISY = 10;
const now = () => performance.now();
const round = (x, digits = 0) => Number(x.toFixed(digits));

const started = now();
const env = { ...process.env, NODE_ENV: "production" };
const server = spawn("taskset", ["-c", "0", ...command], { env, stdio: ["ignore", "ignore", "inherit"] });
process.on("exit", () => server.kill("SIGKILL"));
setTimeout(
  () => {
    throw new Error("time limit");
  },
  (Number(opt.warm) + (Number(opt.windows) + MAX_NOISY) * opt.seconds + 45) * 1000,
);

const proc = (file) => readFileSync(`/proc/${server.pid}/${file}`, "utf8");
const status = (key) => Number(proc("status").match(new RegExp(`${key}:\\s+(\\d+)`))[1]);
const rssMb = () => round(status("VmRSS") / 1024);
const TICK_US = 10_000;
const serverUs = () => {
  const f = proc("stat").split(") ")[1].split(" ");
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
      return round(now() - started);
    } catch {
      await sleep(5);
    } finally {
      await client.destroy();
    }
  }
}

let acked = 0,
  told = 0,
  latencies = [];

/** One mover and listener. Closed loop; the listener must hear all 14 moves before the next game. */
async function play(pair) {
  for (;;) {
    let seq = 0,
      heard = 0,
      caughtUp;
    const table = await pair.open(() => {
      told++;
      if (++heard === seq) caughtUp?.();
    });
    for (const item of SCRIPT) {
      const sent = now();
      if (!(await table.move(item, seq))) throw new Error(`legal move ${seq} refused`);
      latencies.push(now() - sent);
      seq++;
      acked++;
    }
    if (heard < seq)
      await new Promise((resolve) => {
        caughtUp = resolve;
      });
    table.close();
  }
}

async function window() {
  const before = [now() * 1000, serverUs(), driverUs(), machineUs()];
  latencies = [];
  await sleep(opt.seconds * 1000);
  const [wall, srv, drv, all] = [now() * 1000, serverUs(), driverUs(), machineUs()].map((x, i) => x - before[i]);
  const sorted = Float64Array.from(latencies).sort(),
    n = sorted.length;
  return {
    movesPerS: round((n / wall) * 1e6),
    p50: round(sorted[n >> 1] ?? 0, 1),
    p99: round(sorted[Math.floor(n * 0.99)] ?? 0, 1),
    cpuUsPerMove: round(srv / n, 1),
    serverPct: round((100 * srv) / wall, 1),
    driverPct: round((100 * drv) / wall),
    otherPct: round((100 * (all - srv - drv)) / wall),
  };
}

const result = { adapter: opt.adapter, coldMs: await firstAnswer(), startRssMb: rssMb() };
const probe = await adapters[opt.adapter](host).open(() => {});
if (await probe.move("fox", 0)) throw new Error("illegal move accepted");
for (let i = 0; i < opt.tables; i++) play(adapters[opt.adapter](host));
await sleep(opt.warm * 1000);
result.windows = [];
result.noisy = 0;
while (result.windows.length < opt.windows) {
  // drop windows in which something else used the machine
  const sample = await window();
  if (sample.otherPct <= 12 || result.noisy === MAX_NOISY) result.windows.push(sample);
  else result.noisy++;
}
console.log(JSON.stringify({ ...result, rssMb: rssMb(), threads: status("Threads"), acked, told }));
process.exit(0);
