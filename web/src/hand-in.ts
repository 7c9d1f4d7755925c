// The report, which is also how work gets from one computer to another.

import { ask } from "./core";
import { button, download, element, filePicker, openDialog } from "./dom";
import { addProgress, keep, recall } from "./storage";

export function openHandIn(onResumed: () => void): void {
  const name = element("input", { type: "text", id: "name", autocomplete: "name" });
  name.value = recall("name") ?? "";
  name.addEventListener("input", () => keep("name", name.value));
  const save = button(
    "Download report",
    () => download("my-work.html", ask("report", { name: name.value })),
    "primary",
  );
  const status = element("p", { role: "status" });
  const resume = async (files: File[]): Promise<void> => {
    for (const file of files) {
      try {
        addProgress(await file.text());
        status.textContent = `The work in ${file.name} has been added to yours.`;
        onResumed();
      } catch (cause) {
        status.textContent = `Cannot resume from ${file.name}: ${String(cause).replace("\n", ". ")}`;
      }
    }
  };
  openDialog(
    "Hand in",
    element(
      "p",
      {},
      "The report is one file with every task and your answers. Give it to your teacher, or keep it as a backup. A notebook is handed in with its own Export button.",
    ),
    element("div", { class: "prediction" }, element("label", { for: "name" }, "Your name"), name, save),
    element("h3", {}, "Coming from another computer?"),
    element(
      "p",
      {},
      "Choose a report, or the progress.json of life on a terminal. Nothing that you have passed here is lost.",
    ),
    filePicker("Resume from a file", resume),
    status,
  );
}
