import { Drill } from "../deck/drill";
import { startLesson } from "../deck/lesson";
import { startNewDeck } from "../deck/new-deck";
import { startMaker } from "../maker/maker";
import { startImport } from "../player/import";
import { startReplay } from "../review/replay";
import { startShell } from "../shell/shell";
import { listen } from "../table/news";

startShell();
startImport();
startLesson();
startMaker();
startNewDeck();
startReplay();

const drill = document.getElementById("drilling")?.dataset.address;
if (drill) new Drill(drill).start();
const reviewed = document.querySelector<HTMLElement>("[data-events]")?.dataset.events;
if (reviewed) listen(reviewed);
