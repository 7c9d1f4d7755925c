// One cell: its editor, its buttons, and under them its results or its prose.

import { cell_prose, put_file } from "life-core";
import { button, element, fromCore } from "../dom";
import { Editor } from "../editor";
import type { Engine, Files } from "../engine";
import type { Draft } from "../protocol";
import { Results } from "../results";

export type Deed =
  | "run"
  | "runAndGoOn"
  | "runAndAdd"
  | "addAndEdit"
  | "addAbove"
  | "addBelow"
  | "moveUp"
  | "moveDown"
  | "delete"
  | "makeProse"
  | "makeCode";

export type State = "new" | "waiting" | "running" | "fresh" | "failed" | "stale";

const WORDS: Record<State, string> = {
  new: "Not run yet",
  waiting: "Waiting",
  running: "Running",
  fresh: "",
  failed: "Did not finish",
  stale: "Out of date",
};

/** The files that the page's own copy of the core has, for the pictures in prose. */
const shared: Files = new Map();

export class CellView {
  readonly view = element("section", { class: "cell", tabindex: "-1" });
  readonly editor: Editor;
  readonly results: Results;
  /** Whether it has results, even old ones. */
  hasRun = false;
  /** The code that it last failed with. */
  failedWith: string | null = null;
  private readonly box: HTMLElement;
  private readonly prose = element("div", { class: "words" });
  private readonly stateWords = element("span", { class: "state" });

  constructor(
    readonly draft: Draft,
    private readonly engine: Engine,
    act: (deed: Deed) => void,
    onChange: () => void,
  ) {
    const keys = {
      "Mod-Enter": () => act("run"),
      "Shift-Enter": () => act("runAndGoOn"),
      "Alt-Enter": () => act("runAndAdd"),
      Escape: () => this.view.focus(),
    };
    const keepText = (): void => {
      draft.text = this.editor.text;
      onChange();
    };
    this.editor = new Editor(engine, { keys, onChange: keepText, isProse: draft.isProse });
    this.editor.open({ text: draft.text, selection: [draft.text.length, draft.text.length] });
    this.results = new Results(engine, () => this.view.focus());
    this.box = element("div", { class: "editor" }, this.editor.view.dom);
    const doing = (label: string, deed: Deed): HTMLElement => button(label, () => act(deed), "small quiet");
    const first = draft.isProse
      ? button("Edit", () => (this.box.hidden ? this.edit() : act("run")), "small quiet")
      : button("Run", () => act("run"), "small");
    const tools = [
      doing("Add below", "addAndEdit"),
      doing("Up", "moveUp"),
      doing("Down", "moveDown"),
      draft.isProse ? doing("To code", "makeCode") : doing("To text", "makeProse"),
      doing("Delete", "delete"),
    ];
    const bar = element(
      "div",
      { class: "bar" },
      first,
      this.stateWords,
      element("span", { class: "tools" }, ...tools),
    );
    this.view.classList.toggle("of-prose", draft.isProse);
    this.view.append(
      ...(draft.isProse
        ? [this.box, this.prose, bar]
        : [this.box, bar, this.results.running, this.results.view]),
    );
    this.prose.addEventListener("dblclick", () => this.edit());
    this.showProse();
  }

  set state(state: State) {
    this.view.dataset.state = state;
    this.stateWords.textContent = WORDS[state];
  }

  edit(): void {
    if (this.draft.isProse) this.setEditing(true);
    this.editor.view.focus();
  }

  /** In the place of its editor, unless there are no words to show. */
  showProse(): void {
    if (!this.draft.isProse) return;
    if (this.box.contains(document.activeElement)) this.view.focus();
    this.setEditing(this.draft.text.trim() === "");
    this.redrawProse();
  }

  redrawProse(): void {
    if (!this.draft.isProse) return;
    for (const [path, bytes] of this.draft.text.includes("![") ? this.engine.files : []) {
      if (shared.get(path) !== bytes && put_file(path, bytes)) shared.set(path, bytes);
    }
    this.prose.replaceChildren(fromCore("prose", cell_prose(this.draft.text)));
    // A picture that was not found has become a link, which leads nowhere here.
    for (const link of this.prose.querySelectorAll("a")) {
      const address = link.getAttribute("href") ?? "";
      if (/^[^:]+\.(png|jpe?g|gif|webp|svg)$/i.test(address))
        link.replaceWith(
          element(
            "span",
            { class: "missing" },
            `${address.replaceAll("%20", " ")} is not under Files. Drop it on this page.`,
          ),
        );
    }
  }

  private setEditing(isEditing: boolean): void {
    [this.box.hidden, this.prose.hidden] = [!isEditing, isEditing];
    const toggle = this.view.querySelector(".bar > button");
    if (toggle) toggle.textContent = isEditing ? "Done" : "Edit";
  }
}
