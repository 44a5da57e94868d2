import { startSetupForm } from "../setup/form";
import { startShell } from "../shell/shell";

startShell();
startSetupForm();
