// Runs a notebook's cells in turn, and marks those that the core says are out of date.

import type { Engine } from "../engine";
import type { Draft, Drafts } from "../protocol";
import type { CellView } from "./cell";

/** Asking after every key would read the notebook's files as often. */
const CALM = 120;

export class Runs {
  onBusy: (isBusy: boolean) => void = () => {};
  onFailure: (cell: CellView) => void = () => {};
  /** The code cells as they were when the run in hand began, and which of them is running. */
  private inHand: { drafts: Draft[]; index: number } | null = null;
  private queue: Promise<boolean> = Promise.resolve(true);
  private asked = 0;
  /** Goes up at each failure or Stop, which cancels the runs that were asked for before it. */
  private round = 0;
  private timer: number | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly cells: () => CellView[],
    private readonly notebook: () => Drafts,
  ) {}

  get isBusy(): boolean {
    return this.asked > 0;
  }

  /** Brings up to date every cell as far as `last`, and any later one that has run. Says whether all succeeded. */
  through(last: CellView | "all", isAfresh = false): Promise<boolean> {
    this.stopIfOutdated();
    const { round } = this;
    if (last !== "all" && this.isBusy && last.view.dataset.state !== "running") last.state = "waiting";
    if (this.asked++ === 0) this.onBusy(true);
    this.queue = this.queue.then(async () => {
      const hasSucceeded = round === this.round && (await this.run(last, isAfresh));
      this.inHand = null;
      if (!hasSucceeded) this.round = Math.max(this.round, round + 1);
      if (this.asked === 1) await this.mark();
      if (--this.asked === 0) this.onBusy(false);
      return hasSucceeded;
    });
    return this.queue;
  }

  /** If the running cell, or one above it, has been changed or deleted. */
  stopIfOutdated(): void {
    if (!this.inHand || this.unchanged() > this.inHand.index) return;
    this.round++;
    this.engine.stop();
  }

  markSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.isBusy ? this.markSoon() : this.mark()), CALM);
    // The core cannot be asked while it runs.
    for (const cell of this.inHand ? this.codeCells().slice(this.unchanged()) : []) {
      if (cell.view.dataset.state === "fresh") cell.state = "stale";
    }
  }

  /** How many of the first code cells are as they were when the run in hand began. */
  private unchanged(): number {
    const [then, now] = [this.inHand?.drafts ?? [], this.codeCells().map(({ draft }) => draft)];
    const first = then.findIndex(({ id, text }, index) => now[index]?.id !== id || now[index]?.text !== text);
    return first < 0 ? then.length : first;
  }

  private codeCells(): CellView[] {
    return this.cells().filter(({ draft }) => !draft.isProse);
  }

  private async run(last: CellView | "all", isAfresh: boolean): Promise<boolean> {
    // What is typed during the run is for the next one.
    const [cells, notebook] = [this.codeCells(), structuredClone(this.notebook())];
    const drafts = notebook.cells.filter(({ isProse }) => !isProse);
    const end = cells.findLastIndex((cell) => last === "all" || cell === last || cell.hasRun) + 1;
    const { round } = this;
    if (isAfresh) await this.engine.command({ type: "open", lesson: null }, () => {});
    // A cell that was deleted and brought back has lost its results, so the core must take it back too.
    const bare = cells.findIndex((cell) => !cell.hasRun);
    notebook.cells = bare < 0 ? drafts : drafts.slice(0, bare);
    const rewound = await this.engine.command<number>(
      { type: "notebook", order: { order: "rewind", notebook } },
      () => {},
    );
    if ("halt" in rewound) return false;
    for (const cell of cells.slice(rewound.answer, end)) cell.state = "waiting";
    for (const [index, draft] of drafts.entries()) {
      const cell = cells[index];
      if (!cell || index < rewound.answer || index >= end) continue;
      this.inHand = { drafts, index };
      if (this.unchanged() <= index) return true;
      [cell.state, cell.hasRun] = ["running", true];
      cell.results.earlierSources = drafts.slice(0, index).map(({ id }) => `cell ${id}`);
      cell.results.view.replaceChildren();
      const outcome = await cell.results.run<true | null>({
        type: "notebook",
        order: { order: "runNext", cell: draft },
      });
      const { diagnostics } = cell.results;
      // The fault may be in a function of an earlier cell.
      for (const each of cells.slice(0, index + 1))
        each.editor.mark(diagnostics.filter(({ place }) => place?.source === `cell ${each.draft.id}`));
      const hasSucceeded = "answer" in outcome && outcome.answer === true;
      [cell.failedWith, cell.state] = hasSucceeded ? [null, "fresh"] : [draft.text, "failed"];
      if ("written" in outcome && outcome.written.length > 0)
        for (const each of this.cells()) each.redrawProse();
      this.markSoon();
      if (!hasSucceeded && cell !== last && round === this.round && !("halt" in outcome))
        this.onFailure(cell);
      if (cell.view.contains(document.activeElement))
        cell.results.view.firstElementChild?.scrollIntoView({ block: "nearest" });
      if (!hasSucceeded) return false;
    }
    return true;
  }

  private async mark(): Promise<void> {
    const [cells, notebook] = [this.codeCells(), this.notebook()];
    const standing = await this.engine.ask("notebook", { order: { order: "standing", notebook } });
    if (standing === null) return;
    for (const [index, cell] of cells.entries()) {
      const hasFailed = index === standing && cell.failedWith === cell.draft.text;
      cell.state =
        index < standing && cell.hasRun ? "fresh" : hasFailed ? "failed" : cell.hasRun ? "stale" : "new";
    }
  }
}
