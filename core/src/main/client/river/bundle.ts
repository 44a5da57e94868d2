import { one } from "../shell/dom";
import { startShell } from "../shell/shell";
import { Table } from "../table/table";
import { RiverScene } from "./scene";

startShell();
new Table(one("#table"), RiverScene).start();
