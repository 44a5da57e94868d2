import { all, find, one } from "../shell/dom";

/** Shows the fields of as many seats as there are players at this device, labelled with the names typed. */
export function startSetupForm(): void {
  const form = find(".setup > form");
  if (!(form instanceof HTMLFormElement)) return;
  const showSeats = () => {
    const fields = new FormData(form);
    const where = fields.get("where");
    const seatsHere = where === "here" ? Number(fields.get("seats")) : where === "projector" ? 0 : 1;
    one("#seats").hidden = where !== "here";
    for (const field of all("[data-seat]", form)) {
      const seat = Number(field.dataset.seat);
      field.hidden = seat >= seatsHere;
      const label = find("[data-name]", field);
      if (!label) continue;
      const name = one(`[name=name${seat}]`, form) as HTMLInputElement;
      label.textContent = name.value.trim() || name.placeholder;
    }
  };
  form.addEventListener("input", showSeats);
  // Back restores what was chosen without an input event.
  addEventListener("pageshow", showSeats);
}
