// Saves a copy of the page with a teacher's choice of lessons in it.

import { ask } from "./core";
import { button, download, element, filePicker, openDialog } from "./dom";
import type { Edition } from "./edition";
import type { Engine } from "./engine";
import { diagnosticView } from "./outputs";

/** Taken before anything has been shown, so that none of this user's work is in it. */
const original = document.documentElement.cloneNode(true) as HTMLElement;

function copyWith(edition: Edition): string {
  const copy = original.cloneNode(true) as HTMLElement;
  // With no < in it, no lesson can end the element that it is in.
  copy.querySelector("#edition")?.replaceChildren(JSON.stringify(edition).replaceAll("<", "\\u003c"));
  return `<!DOCTYPE html>\n${copy.outerHTML}`;
}

export function openTeachersCopy(engine: Engine): void {
  const own = new Map(engine.program.edition.files);
  const list = element("ul", { class: "choices" });
  const status = element("div", { role: "status" });
  const boxes = (): HTMLInputElement[] => [...list.querySelectorAll("input")];
  const offer = (address: string, title: string): void => {
    boxes()
      .find((box) => box.value === address)
      ?.closest("li")
      ?.remove();
    const box = element("input", { type: "checkbox", checked: "", value: address });
    list.append(element("li", {}, element("label", {}, box, ` ${title}`)));
  };
  for (const { address, number, title } of ask("lessons", {}).lessons)
    offer(address, number ? `${number}. ${title}` : title);

  const add = async (files: File[]): Promise<void> => {
    status.replaceChildren();
    for (const file of files) {
      const [address, bytes] = [`/.life/lessons/${file.name}`, new Uint8Array(await file.arrayBuffer())];
      const line = status.appendChild(
        element(
          "p",
          {},
          `Proving ${file.name}... `,
          button("Stop", () => engine.stop(), "small stop"),
        ),
      );
      engine.files.set(address, bytes);
      const verdict = await engine.ask("verify", { address });
      const isSound = verdict?.title && verdict.faults.every((fault) => !fault.isError);
      line.textContent = `${file.name} ${isSound ? "works, and is on the list." : "was not added."}`;
      status.append(...(verdict?.faults ?? []).map(diagnosticView));
      if (!isSound || !verdict.title) continue;
      own.set(address, verdict.text);
      offer(address, verdict.title);
    }
  };
  const save = (): void => {
    const addresses = boxes().flatMap((box) => (box.checked ? [box.value] : []));
    if (addresses.length === 0) status.replaceChildren("Tick at least one lesson.");
    else
      download(
        "life.html",
        copyWith({ addresses, files: [...own].filter(([address]) => addresses.includes(address)) }),
      );
  };
  const about =
    "Choose the lessons for your class, and add any that you have written. The copy is one file, with none of your own progress in it.";
  const buttons = element(
    "div",
    { class: "buttons" },
    filePicker("Add a lesson", add),
    button("Save the copy", save, "primary"),
  );
  openDialog("A copy for your class", element("p", {}, about), list, buttons, status);
}
