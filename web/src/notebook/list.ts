// The list of notebooks, and the ways to start one.

import { put_file } from "life-core";
import { ask } from "../core";
import { button, element, filePicker } from "../dom";
import type { Draft } from "../protocol";
import * as shelf from "./shelf";

const LARGEST_FILE = 1 << 20;
const NEW: Draft[] = [
  {
    id: 1,
    isProse: true,
    text: "# My question\n\nPress Edit, or double-click, to change these words.",
    marker: null,
  },
  { id: 2, isProse: false, text: 'plot(load("R-pentomino").populations(200))', marker: null },
];

function open(name: string, cells: Draft[]): void {
  location.hash = `#notebooks/${shelf.add(name, cells)}`;
}

function titleOf(path: string): string {
  return path.replace(/^.*\//, "").replace(/\.rhai$/i, "");
}

export function listScreen(): HTMLElement {
  const [list, status] = [element("ul", { class: "files" }), element("p", { role: "status" })];
  const openPath = (path: string): void => {
    const read = ask("readNotebook", { path });
    if ("cells" in read) open(titleOf(path), read.cells);
    else status.textContent = read.fault.replace("\n", ". ");
  };
  const openFiles = async (files: File[]): Promise<void> => {
    for (const file of files) {
      if (file.size > LARGEST_FILE)
        status.textContent = `${file.name} is over 1 MB, which is too large for a notebook here.`;
      else if (put_file(`/.life/opened/${file.name}`, new Uint8Array(await file.arrayBuffer())))
        openPath(`/.life/opened/${file.name}`);
    }
  };
  const row = ([id, notebook]: [string, shelf.Stored]): HTMLElement => {
    const restore = (): void => {
      shelf.store(id, notebook, notebook.deleted);
      status.replaceChildren();
      show();
    };
    const remove = button(
      "Delete",
      () => {
        shelf.discard(id);
        const undo = button("Undo", restore, "small");
        status.replaceChildren(`${notebook.name} is deleted. `, undo);
        show();
        undo.focus();
      },
      "small quiet",
    );
    remove.ariaLabel = `Delete ${notebook.name}`;
    const changed = new Date(notebook.changed).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const link = element("a", { href: `#notebooks/${id}` }, notebook.name || "Untitled");
    return element("li", {}, link, element("span", { class: "note" }, changed), remove);
  };
  const show = (): void => list.replaceChildren(...shelf.all().map(row));
  show();
  const scripts = ask("choices", {}).scripts.map(([path, description]) =>
    element(
      "li",
      {},
      button(titleOf(path), () => openPath(path), "small"),
      element("span", { class: "note" }, description),
    ),
  );
  const about =
    "A notebook holds your words, your code and its results, from a question to a page that you can hand in. It is kept in this browser as you type. Its results last until you reload or open another, and Run all brings them back.";
  const view = element(
    "div",
    { class: "shelf" },
    element("h1", {}, "Notebooks"),
    element("p", { class: "advice" }, about),
    element(
      "div",
      { class: "buttons" },
      button("New notebook", () => open("My notebook", NEW), "primary"),
      filePicker("Open a .rhai file", openFiles),
    ),
    status,
    list,
    element("h2", {}, "Start from an example"),
    element(
      "p",
      { class: "note" },
      "The one called project is for you to fill in, and lifespan is a finished one.",
    ),
    element("ul", { class: "files examples" }, ...scripts),
  );
  view.addEventListener("drop", (event) => {
    event.preventDefault();
    openFiles([...(event.dataTransfer?.files ?? [])]);
  });
  return view;
}
