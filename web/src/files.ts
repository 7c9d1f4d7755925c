// The files that scripts can read and have written.

import { button, download, element, filePicker, openDialog } from "./dom";
import type { Engine } from "./engine";
import { keepFiles } from "./file-store";
import type { StoredFile } from "./protocol";

export const LARGEST_FILE = 64 << 20;
const LONGEST_VIEW = 200_000;
const PICTURES: Record<string, string> = { png: "image/png", gif: "image/gif", svg: "image/svg+xml" };

/** A picture goes in an img, where even an SVG can run nothing. */
function preview([path, bytes]: StoredFile): HTMLElement {
  const type = PICTURES[path.toLowerCase().split(".").pop() ?? ""];
  if (type) {
    const image = element("img", {
      src: URL.createObjectURL(new Blob([bytes], { type })),
      alt: path.slice(1),
    });
    image.addEventListener("load", () => URL.revokeObjectURL(image.src));
    return image;
  }
  const more = bytes.length > LONGEST_VIEW ? "\n(Download it for the rest.)" : "";
  return element(
    "pre",
    { class: "printed", tabindex: "0" },
    new TextDecoder().decode(bytes.subarray(0, LONGEST_VIEW)) + more,
  );
}

export function openFiles(engine: Engine, remark = ""): void {
  const viewer = element("div");
  const row = (file: StoredFile): HTMLElement => {
    const view = button("View", () => viewer.replaceChildren(preview(file)), "small");
    const save = button("Download", () => download(file[0].split("/").pop() ?? "", file[1]), "small");
    return element("li", {}, element("code", {}, file[0].slice(1)), view, save);
  };
  const listed = [...engine.files].filter(([path]) => !path.startsWith("/.life/"));
  const about =
    "What your code writes is listed here, and what you add or drop on the page can be loaded by name. This browser keeps them while it has room, but download what matters.";
  const picker = filePicker("Add files", (files) => addFiles(engine, files));
  openDialog(
    "Files",
    element("p", { class: "note" }, about),
    element("ul", { class: "files" }, ...listed.map(row)),
    picker,
    element("p", { role: "status" }, remark),
    viewer,
  );
}

export async function addFiles(engine: Engine, files: File[]): Promise<void> {
  const [added, remarks]: [StoredFile[], string[]] = [[], []];
  for (const file of files) {
    const bytes = file.size > LARGEST_FILE ? null : await file.arrayBuffer().catch(() => null);
    if (bytes) added.push([`/${file.name}`, new Uint8Array(bytes)]);
    else remarks.push(`${file.name} was not added. It must be a file of at most ${LARGEST_FILE >> 20} MB.`);
  }
  for (const file of added) engine.files.set(...file);
  if (!(await keepFiles(added))) remarks.push("This browser will not keep them for your next visit.");
  dispatchEvent(new Event("filesadded"));
  openFiles(engine, remarks.join(" "));
}
