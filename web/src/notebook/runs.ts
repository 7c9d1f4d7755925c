// Runs a notebook's cells in turn, and marks those that the core says are out of date.

import type { Engine } from "../engine";
import type { Drafts } from "../protocol";
import type { CellView } from "./cell";

/** Asking after every key would read the notebook's files as often. */
const CALM = 120;

export class Runs {
  onBusy: (isBusy: boolean) => void = () => {};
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
    const { round } = this;
    if (this.asked++ === 0) this.onBusy(true);
    this.queue = this.queue.then(async () => {
      const hasSucceeded = round === this.round && (await this.run(last, isAfresh));
      if (!hasSucceeded) this.round = Math.max(this.round, round + 1);
      if (this.asked === 1) await this.mark();
      if (--this.asked === 0) this.onBusy(false);
      return hasSucceeded;
    });
    return this.queue;
  }

  markSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.isBusy || this.mark(), CALM);
  }

  private codeCells(): CellView[] {
    return this.cells().filter(({ draft }) => !draft.isProse);
  }

  private async run(last: CellView | "all", isAfresh: boolean): Promise<boolean> {
    // What is typed during the run is for the next one.
    const [cells, notebook] = [this.codeCells(), structuredClone(this.notebook())];
    const drafts = notebook.cells.filter(({ isProse }) => !isProse);
    const end = cells.findLastIndex((cell) => last === "all" || cell === last || cell.hasRun) + 1;
    if (isAfresh) await this.engine.command({ type: "open", lesson: null }, () => {});
    const rewound = await this.engine.command<number>(
      { type: "notebook", order: { order: "rewind", notebook } },
      () => {},
    );
    if ("halt" in rewound) return false;
    for (const cell of cells.slice(rewound.answer, end)) cell.state = "waiting";
    for (const [index, draft] of drafts.entries()) {
      const cell = cells[index];
      if (!cell || index < rewound.answer || index >= end) continue;
      [cell.state, cell.hasRun] = ["running", true];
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
      if (!hasSucceeded) {
        cell.results.view.scrollIntoView({ block: "nearest" });
        return false;
      }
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
