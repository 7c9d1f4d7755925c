// The teacher's files. They are held only while the page is open, and never stored.

import { button, element, filePicker } from "../dom";
import type { StoredFile } from "../protocol";

const LARGEST = 256 << 20;

export class Source {
  readonly view: HTMLElement;
  private files: File[] = [];
  private readonly chosen = element("p", { class: "chosen", role: "status" });
  private readonly clearButton: HTMLButtonElement;

  constructor(title: string, about: string, pickers: { files: string; folder?: string }) {
    const take = (files: File[]): void => this.take(files);
    this.clearButton = button("Remove", () => take([]), "quiet");
    const buttons = element(
      "div",
      { class: "buttons" },
      filePicker(pickers.files, take),
      pickers.folder ? filePicker(pickers.folder, take, { webkitdirectory: "" }) : "",
      this.clearButton,
    );
    const parts = [element("h2", {}, title), element("p", { class: "note" }, about), this.chosen, buttons];
    this.view = element("section", { class: "source", "aria-label": title }, ...parts);
    take([]);
  }

  take(files: File[]): void {
    this.files = files;
    const { names } = this;
    this.chosen.textContent = names.length > 3 ? `${names.length} files` : names.join(", ");
    this.clearButton.hidden = files.length === 0;
    this.view.classList.toggle("filled", files.length > 0);
  }

  /** Of each file, or of the folder that they are in. */
  get names(): string[] {
    return [...new Set(this.files.map((file) => (file.webkitRelativePath || file.name).split("/")[0] ?? ""))];
  }

  /** It throws a message for the teacher. */
  async read(folder = ""): Promise<StoredFile[]> {
    if (this.files.reduce((bytes, file) => bytes + file.size, 0) > LARGEST)
      throw `That is over the page's limit of ${LARGEST >> 20} MB. Take a part of the class at a time.`;
    const read = async (file: File): Promise<StoredFile> => {
      const bytes = await file.arrayBuffer().catch(() => {
        throw `${file.name} cannot be read. If it is a folder, choose it with the button; if it has changed, choose it again.`;
      });
      return [`/${folder}${file.webkitRelativePath || file.name}`, new Uint8Array(bytes)];
    };
    return Promise.all(this.files.map(read));
  }
}
