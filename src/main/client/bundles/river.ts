import { RiverScene } from "../river/scene";
import { one } from "../shell/dom";
import { startShell } from "../shell/shell";
import { Table } from "../table/table";

startShell();
new Table(one("#table"), RiverScene).start();
