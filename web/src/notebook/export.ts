// Makes the page that a notebook is handed in as.

import { button, download, element, openDialog } from "../dom";
import type { Engine } from "../engine";
import type { Drafts } from "../protocol";
import { Results } from "../results";
import type { Runs } from "./runs";

export function openExport(engine: Engine, runs: Runs, notebook: () => Drafts): void {
  const hidesCode = element("input", { type: "checkbox" });
  const results = new Results(engine, () => save.focus());
  const make = async (): Promise<void> => {
    const stop = button("Stop", () => engine.stop(), "small stop");
    results.view.replaceChildren(
      element("p", { class: "note" }, "Running the cells that are out of date... ", stop),
    );
    const hasRun = await runs.through("all");
    results.view.replaceChildren();
    if (!hasRun)
      return results.note(
        "A cell did not finish, so nothing was exported. Close this, and press Run all to see which.",
      );
    const order = { order: "export", notebook: notebook(), hidesCode: hidesCode.checked } as const;
    const outcome = await results.run<string | null>({ type: "notebook", order });
    if (!("answer" in outcome) || !outcome.answer) return;
    download(`${order.notebook.name}.html`, outcome.answer);
    results.note("The page is with your downloads.");
  };
  const save = button("Download the page", make, "primary");
  openDialog(
    "Export",
    element(
      "p",
      {},
      "This makes one page with your words, results and pictures. It opens anywhere, and prints.",
    ),
    element("label", {}, hidesCode, " Hide the code"),
    element("div", { class: "buttons" }, save),
    results.running,
    results.view,
  );
}
