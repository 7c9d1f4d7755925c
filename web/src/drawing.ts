// A grid to draw an answer on, with a mouse, a finger or the keys.

import { button, element } from "./dom";
import { type Cell, GridCanvas } from "./grid-canvas";

const SIDE = 12;

export class Drawing {
  readonly view: HTMLElement;
  private readonly grid = new GridCanvas(
    { rows: SIDE, cols: SIDE, top: 0n, left: 0n, scale: 1n, hasEdge: false },
    { width: 300, height: 300 },
  );
  private readonly pointed = element("span", { class: "pointed", "aria-live": "polite" });
  private readonly clearButton = button("Clear", () => this.clear(), "small");
  /** What Clear last took away. */
  private cleared = "";
  private alive: boolean[] = [];

  constructor(private readonly onChange: () => void) {
    const { canvas } = this.grid;
    const point = (cell: Cell | null): void => {
      this.pointed.textContent = cell ? this.grid.describe(cell) : "";
    };
    // What the first cell of a stroke became, and so what the rest become.
    let stroke: boolean | null = null;
    const paint = (cell: Cell | null): void => {
      if (!cell) return;
      const index = cell.row * SIDE + cell.col;
      stroke ??= !this.alive[index];
      this.alive[index] = stroke;
      this.show();
      point(cell);
      onChange();
    };
    this.grid.followCursor(point, (cell) => {
      stroke = null;
      paint(cell);
    });
    canvas.addEventListener("pointerdown", (event) => {
      stroke = null;
      paint(this.grid.cellAt(event));
    });
    canvas.addEventListener("pointermove", (event) => event.buttons === 1 && paint(this.grid.cellAt(event)));
    const how = element("p", { class: "note" }, "Click or drag to draw. The arrow keys and Space work too.");
    const beside = element("div", {}, how, this.clearButton, this.pointed);
    this.view = element("div", { class: "drawing" }, canvas, beside);
  }

  /** Rows of O and dots, as far as the last live cell. */
  get text(): string {
    const live = this.alive.flatMap((isAlive, index) => (isAlive ? [index] : []));
    const height = 1 + Math.max(0, ...live.map((index) => Math.floor(index / SIDE)));
    const width = 1 + Math.max(0, ...live.map((index) => index % SIDE));
    const row = (top: number): string =>
      Array.from({ length: width }, (_, col) => (this.alive[top * SIDE + col] ? "O" : ".")).join("");
    return Array.from({ length: height }, (_, top) => row(top)).join("\n");
  }

  set text(text: string) {
    const rows = text.split("\n");
    this.alive = Array.from(
      { length: SIDE * SIDE },
      (_, index) => rows[Math.floor(index / SIDE)]?.[index % SIDE] === "O",
    );
    this.show();
  }

  private clear(): void {
    [this.text, this.cleared] = this.alive.includes(true) ? ["", this.text] : [this.cleared, ""];
    this.show();
    this.onChange();
  }

  private show(): void {
    this.clearButton.textContent = this.cleared && !this.alive.includes(true) ? "Bring it back" : "Clear";
    const inks = this.alive.map((isAlive) => (isAlive ? "b" : "a")).join("");
    this.grid.show(inks, `Your drawing, with ${this.alive.filter(Boolean).length} live cells`);
  }
}
