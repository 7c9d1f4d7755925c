// A notebook: its toolbar, and its cells in order.

import { ask } from "../core";
import { button, download, element, openDialog } from "../dom";
import type { Engine } from "../engine";
import type { Draft, Drafts } from "../protocol";
import { CellView } from "./cell";
import { openExport } from "./export";
import { KEYS, type Stroke, strokeOf } from "./keys";
import { Runs } from "./runs";
import * as shelf from "./shelf";

const DELETIONS_KEPT = 20;

export class NotebookScreen {
  readonly view: HTMLElement;
  private readonly name = element("input", { type: "text", "aria-label": "The notebook's name" });
  private readonly column = element("div", { class: "cells", "aria-busy": "false" });
  private readonly undoButton = button("Undo delete", () => this.undoDeletion(), "small");
  private readonly runs: Runs;
  private readonly listening = new AbortController();
  private readonly remark = element("p", { class: "toast", role: "status" });
  private deleted: shelf.Deleted = [];
  private cells: CellView[] = [];
  /** The one that last had the focus. */
  private current: CellView | undefined;
  private lastId = 0;

  constructor(
    private readonly engine: Engine,
    readonly id: string,
    stored: shelf.Stored,
  ) {
    this.runs = new Runs(
      engine,
      () => this.cells,
      () => this.drafts,
    );
    const stop = button("Stop", () => engine.stop(), "small stop");
    this.runs.onBusy = (isBusy) => {
      this.column.ariaBusy = String(isBusy);
      if (!isBusy && document.activeElement === stop)
        (this.current ?? this.cells[0])?.view.focus({ preventScroll: true });
      stop.disabled = !isBusy;
      if (isBusy) this.remark.replaceChildren();
    };
    this.runs.onFailure = (cell) => {
      const show = (): void => {
        cell.view.focus();
        this.remark.replaceChildren();
      };
      this.remark.replaceChildren(
        "A cell has an error, so those after it were not run. ",
        button("Show me", show, "small"),
      );
    };
    stop.disabled = true;
    const group = (...buttons: HTMLElement[]): HTMLElement => element("span", {}, ...buttons);
    const toolbar = element(
      "div",
      { class: "toolbar" },
      this.name,
      group(
        button("Run all", () => this.runs.through("all"), "small primary"),
        stop,
        button("Restart", () => this.runs.through("all", true), "small"),
      ),
      group(
        button("Add code", () => this.add(this.placeAfter(this.current), false).edit(), "small"),
        button("Add text", () => this.add(this.placeAfter(this.current), true).edit(), "small"),
        this.undoButton,
      ),
      group(
        button(
          "Download",
          () => download(`${this.drafts.name}.rhai`, ask("writeNotebook", { notebook: this.drafts })),
          "small",
        ),
        button("Export", () => openExport(engine, this.runs, () => this.drafts), "small"),
        button("Keys", openKeys, "small quiet"),
      ),
    );
    this.view = element("div", { class: "notebook" }, toolbar, this.column, this.remark);
    toolbar.addEventListener("keydown", (event) => {
      const stroke = event.target !== this.name && strokeOf(event);
      if (stroke === "undo") this.undoDeletion();
      if (stroke === "stop" && this.runs.isBusy) engine.stop();
    });
    this.name.addEventListener("input", () => this.changed());
    const { signal } = this.listening;
    addEventListener("storage", ({ key }) => shelf.isKeyOf(id, key) && this.adopt(shelf.stored(id)), {
      signal,
    });
    addEventListener("filesadded", () => this.filesChanged(), { signal });
    engine.command({ type: "open", lesson: null }, () => {});
    this.adopt(stored);
  }

  /** Another screen may have added or written some. */
  filesChanged(): void {
    for (const cell of this.cells) cell.redrawProse();
    this.runs.markSoon();
  }

  close(): void {
    this.listening.abort();
    [this.cells, this.runs.onBusy] = [[], () => {}];
  }

  private get drafts(): Drafts {
    return { name: this.name.value.trim() || "Untitled", cells: this.cells.map(({ draft }) => draft) };
  }

  /** As it is stored, perhaps by another tab. A cell that is the same keeps its results. */
  private adopt(drafts: shelf.Stored | null): void {
    if (!drafts) return;
    this.name.value = drafts.name;
    this.deleted = drafts.deleted;
    this.lastId = Math.max(
      this.lastId,
      ...drafts.cells.map(({ id }) => id),
      ...this.deleted.map(([, { id }]) => id),
    );
    const known = new Map(this.cells.map((cell) => [JSON.stringify(cell.draft), cell]));
    this.cells = drafts.cells.map((draft) => known.get(JSON.stringify(draft)) ?? this.viewOf(draft));
    this.column.replaceChildren(...this.cells.map(({ view }) => view));
    this.refresh();
  }

  private viewOf(draft: Draft): CellView {
    const cell: CellView = new CellView(
      draft,
      this.engine,
      (deed) => this.act(deed, cell),
      () => this.changed(),
    );
    if (!draft.isProse) cell.state = "new";
    cell.view.addEventListener("focusin", () => {
      this.current = cell;
    });
    cell.view.addEventListener("keydown", (event) => {
      const stroke = event.target === cell.view && strokeOf(event);
      if (!stroke) return;
      event.preventDefault();
      this.act(stroke, cell);
    });
    return cell;
  }

  private refresh(): void {
    this.runs.markSoon();
    this.undoButton.disabled = this.deleted.length === 0;
    for (const [index, { view, draft }] of this.cells.entries())
      view.ariaLabel = `Cell ${index + 1}, ${draft.isProse ? "text" : "code"}`;
  }

  private changed(): void {
    shelf.store(this.id, this.drafts, this.deleted);
    this.remark.replaceChildren();
    this.refresh();
  }

  /** At the end, if that cell is not there. */
  private placeAfter(cell: CellView | undefined): number {
    return (cell && this.cells.indexOf(cell) + 1) || this.cells.length;
  }

  private insert(place: number, cell: CellView): CellView {
    this.column.insertBefore(cell.view, this.cells[place]?.view ?? null);
    this.cells.splice(place, 0, cell);
    this.changed();
    cell.view.focus();
    return cell;
  }

  private add(place: number, isProse: boolean, text = ""): CellView {
    return this.insert(place, this.viewOf({ id: ++this.lastId, isProse, text, marker: null }));
  }

  private takeOut(place: number): void {
    this.cells.splice(place, 1)[0]?.view.remove();
    this.changed();
  }

  private undoDeletion(): void {
    const last = this.deleted.pop();
    if (last) this.insert(Math.min(last[0], this.cells.length), this.viewOf(last[1]));
  }

  private act(stroke: Stroke, cell: CellView): void {
    const place = this.cells.indexOf(cell);
    const run = (): void => void (cell.draft.isProse ? cell.showProse() : this.runs.through(cell));
    const move = (to: number): void => {
      if (!this.cells[to]) return;
      this.takeOut(place);
      this.insert(to, cell);
    };
    const turnInto = (isProse: boolean): void => {
      if (cell.draft.isProse === isProse) return;
      this.takeOut(place);
      this.add(place, isProse, cell.draft.text);
    };
    const deeds: Record<Stroke, () => void> = {
      run,
      runAndGoOn: () => {
        run();
        const next = this.cells[place + 1];
        if (next) next.view.focus();
        else this.add(place + 1, false).edit();
      },
      runAndAdd: () => {
        run();
        this.add(place + 1, false).edit();
      },
      addAndEdit: () => this.add(place + 1, false).edit(),
      edit: () => cell.edit(),
      previous: () => this.cells[place - 1]?.view.focus(),
      next: () => this.cells[place + 1]?.view.focus(),
      addAbove: () => this.add(place, false),
      addBelow: () => this.add(place + 1, false),
      moveUp: () => move(place - 1),
      moveDown: () => move(place + 1),
      makeProse: () => turnInto(true),
      makeCode: () => turnInto(false),
      delete: () => {
        this.deleted = [...this.deleted.slice(1 - DELETIONS_KEPT), [place, cell.draft]];
        this.takeOut(place);
        this.runs.stopIfOutdated();
        this.remark.append(
          "The cell is deleted. ",
          button("Undo", () => this.undoDeletion(), "small"),
        );
        ((this.cells[place] ?? this.cells[place - 1])?.view ?? this.undoButton).focus();
      },
      undo: () => this.undoDeletion(),
      stop: () => this.runs.isBusy && this.engine.stop(),
      restart: () => this.runs.through("all", true),
    };
    deeds[stroke]();
  }
}

function openKeys(): void {
  const rows = KEYS.map(([keys, meaning]) =>
    element("tr", {}, element("th", {}, keys), element("td", {}, meaning)),
  );
  const about =
    "What you see is always what running the notebook from the top gives. Running a cell that you have changed also runs the later ones, and never repeats an earlier one.";
  openDialog("Keys", element("table", { tabindex: "0" }, ...rows), element("p", { class: "note" }, about));
}
