// node server-colyseus.js PORT. State is in memory only.
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { cross, isOver } from "./game.js";

const State = schema({ far: "uint8", seq: "uint32" });

class River extends Room {
  onCreate() {
    this.maxClients = 2;
    this.state = new State({ far: 0, seq: 0 });
    this.patchRate = 1000; // the default 50 ms tick would set the pace; each move is sent at once instead
    this.onMessage("cross", (client, item) => {
      const far = client === this.clients[0] && !isOver(this.state.seq) ? cross(this.state.far, item) : undefined;
      if (far === undefined) return client.send("refused");
      this.state.far = far;
      this.state.seq++;
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("river", River);
await server.listen(Number(process.argv[2]), "127.0.0.1");
