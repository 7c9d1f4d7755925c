// Cells on a canvas, with their numbers, and a cursor that a pointer or the arrow keys move.

import { element, takeKeys } from "./dom";
import type { States } from "./protocol";

export interface Cell {
  row: number;
  col: number;
}

export interface Layout {
  rows: number;
  cols: number;
  top: bigint;
  left: bigint;
  /** The cells along the side of one square. */
  scale: bigint;
  hasEdge: boolean;
  states?: States;
}

const FIRST_INK = "a".charCodeAt(0);
const INK_NAMES = ["dead", "alive", "red", "blue", "cancerous"];
const CANCER = INK_NAMES.indexOf("cancerous");
const SMALLEST_WITH_LINES = 6;
const SMALLEST_WITH_NUMBERS = 15;
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const canvas of document.querySelectorAll("canvas")) canvas.dispatchEvent(new Event("recolor"));
});

export class GridCanvas {
  readonly canvas = element("canvas", { role: "img" });
  /** Ringed as wrong. */
  marks: Cell[] = [];
  private inks = "";
  private cursor: Cell | null = null;
  private readonly side: number;
  private readonly margin: number;
  private readonly width: number;

  constructor(
    readonly layout: Layout,
    room: { width: number; height: number },
  ) {
    const { rows, cols, top, left } = layout;
    this.side = Math.max(2, Math.min(30, Math.floor(Math.min(room.width / cols, room.height / rows))));
    const isNear = [top, left].every((start) => start > -100n && start < 70n);
    this.margin = this.side >= SMALLEST_WITH_NUMBERS && isNear ? 22 : 2;
    this.width = cols * this.side + this.margin + 2;
    this.canvas.style.width = `${this.width}px`;
    this.canvas.width = Math.round(this.width * devicePixelRatio);
    this.canvas.height = Math.round((rows * this.side + this.margin + 2) * devicePixelRatio);
    this.canvas.addEventListener("recolor", () => this.draw());
  }

  show(inks: string, description: string): void {
    this.inks = inks;
    this.canvas.setAttribute("aria-label", description);
    this.draw();
  }

  positionOf({ row, col }: Cell): { row: string; col: string } {
    const { top, left, scale } = this.layout;
    return { row: String(top + BigInt(row) * scale), col: String(left + BigInt(col) * scale) };
  }

  describe(cell: Cell): string {
    const { row, col } = this.positionOf(cell);
    const names = this.layout.states?.map(([description]) => description) ?? INK_NAMES;
    if (this.layout.scale > 1n) return `near row ${row}, column ${col}`;
    return `row ${row}, column ${col}: ${names[this.inkAt(cell)] ?? "alive"}`;
  }

  cellAt(event: MouseEvent): Cell | null {
    const box = this.canvas.getBoundingClientRect();
    const index = (offset: number): number =>
      Math.floor(((offset * this.width) / box.width - this.margin) / this.side);
    const [row, col] = [index(event.clientY - box.top), index(event.clientX - box.left)];
    return row >= 0 && col >= 0 && row < this.layout.rows && col < this.layout.cols ? { row, col } : null;
  }

  /** Space or Enter chooses the cell under the cursor. */
  followCursor(onPoint: (cell: Cell | null, isByKey: boolean) => void, onChoose: (cell: Cell) => void): void {
    const point = (cell: Cell | null, isByKey: boolean): void => {
      this.cursor = cell;
      this.draw();
      onPoint(cell, isByKey);
    };
    const within = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));
    takeKeys(this.canvas);
    this.canvas.addEventListener("pointermove", (event) => point(this.cellAt(event), false));
    for (const name of ["pointerleave", "blur"]) this.canvas.addEventListener(name, () => point(null, false));
    // Announcing the cell here would cut the grid's own description short.
    this.canvas.addEventListener("focus", () => point(this.cursor ?? { row: 0, col: 0 }, false));
    this.canvas.addEventListener("keydown", (event) => {
      const [move, at] = [MOVES[event.key], this.cursor ?? { row: 0, col: 0 }];
      if (move)
        point(
          {
            row: within(at.row + move[0], this.layout.rows),
            col: within(at.col + move[1], this.layout.cols),
          },
          true,
        );
      else if (event.key === " " || event.key === "Enter") onChoose(at);
      else return;
      event.preventDefault();
    });
  }

  private inkAt({ row, col }: Cell): number {
    return this.inks.charCodeAt(row * this.layout.cols + col) - FIRST_INK;
  }

  private draw(): void {
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    const { side, margin } = this;
    const { rows, cols, top, left, hasEdge, states } = this.layout;
    const style = getComputedStyle(document.documentElement);
    const color = (name: string): string => style.getPropertyValue(`--${name}`);
    const inks =
      states?.map(([, own]) => own ?? color("ink-0")) ??
      Array.from({ length: 11 }, (_, index) => color(`ink-${index}`));
    const gap = side >= SMALLEST_WITH_LINES ? 1 : 0;
    const ratio = this.canvas.width / this.width;
    pen.setTransform(ratio, 0, 0, ratio, margin * ratio, margin * ratio);
    pen.clearRect(-margin, -margin, this.canvas.width, this.canvas.height);
    pen.fillStyle = inks[0] ?? "";
    pen.fillRect(0, 0, cols * side, rows * side);
    pen.fillStyle = color("grid-line");
    for (let row = 0; row <= rows; row++) pen.fillRect(0, row * side, cols * side + gap, gap);
    for (let col = 0; col <= cols; col++) pen.fillRect(col * side, 0, gap, rows * side);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.font = `${states ? side / 2 : side}px system-ui, sans-serif`;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const ink = this.inkAt({ row, col });
        if (!(ink > 0)) continue;
        pen.fillStyle = inks[ink] ?? "";
        pen.fillRect(col * side + gap, row * side + gap, side - gap, side - gap);
        // Cancer and states are told apart by more than colour.
        if (states ? side < SMALLEST_WITH_NUMBERS : ink !== CANCER || gap === 0) continue;
        pen.fillStyle = inks[0] ?? "";
        pen.fillText(states ? String(ink) : "×", (col + 0.5) * side + gap / 2, (row + 0.5) * side + gap);
      }
    }
    if (margin > 2) {
      pen.font = "10px system-ui, sans-serif";
      pen.fillStyle = color("faint");
      for (let row = 0; row < rows; row++)
        pen.fillText(String(top + BigInt(row)), -12, (row + 0.5) * side + 1);
      for (let col = 0; col < cols; col++) pen.fillText(String(left + BigInt(col)), (col + 0.5) * side, -10);
    }
    pen.lineWidth = 2;
    pen.strokeStyle = color("text");
    if (hasEdge) pen.strokeRect(-1, -1, cols * side + 2, rows * side + 2);
    pen.lineWidth = 3;
    pen.strokeStyle = color("wrong");
    for (const { row, col } of this.marks) pen.strokeRect(col * side + 2, row * side + 2, side - 3, side - 3);
    pen.lineWidth = 2;
    pen.strokeStyle = color("focus");
    if (this.cursor) pen.strokeRect(this.cursor.col * side, this.cursor.row * side, side + gap, side + gap);
  }
}
