import { GuessScene } from "../guess/scene";
import { one } from "../shell/dom";
import { startShell } from "../shell/shell";
import { Table } from "../table/table";

startShell();
new Table(one("#table"), GuessScene).start();
