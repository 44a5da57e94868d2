// Runs the script that is named first, with the seed that is named second. Each line in is a call, and each line out its answer.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [script = "", seed] = process.argv.slice(2);
const { open } = await import(pathToFileURL(script).href);

let now = 0;
const answer = open(() => now, Number(seed));

for await (const line of createInterface({ input: process.stdin })) {
  const call = JSON.parse(line);
  now = call.now;
  const { status, headers, body } = answer({
    ...call,
    headers: Object.entries(call.headers),
    body: new Int8Array(Buffer.from(call.body, "base64")),
  });
  console.log(
    JSON.stringify({ status, headers: Object.fromEntries(headers), body: Buffer.from(body).toString("base64") }),
  );
}
