// Which part of the world is on the canvas.

import type { Area, Position, Sight } from "../protocol";

const CLOSEST = 48;
/** Keeps every position in sight exact. */
const FARTHEST = 2 ** -40;
const REACH = 2 ** 52;

export class Camera {
  /** At the middle of the canvas. */
  private row = 0;
  private col = 0;
  /** Pixels a cell. */
  zoom = 12;
  width = 1;
  height = 1;

  positionAt(x: number, y: number): Position {
    return [
      Math.floor(this.row + (y - this.height / 2) / this.zoom),
      Math.floor(this.col + (x - this.width / 2) / this.zoom),
    ];
  }

  /** Left, top, width and height, in pixels. */
  boxOf([top, left, height, width]: Area): [number, number, number, number] {
    const { zoom } = this;
    return [
      (left - this.col) * zoom + this.width / 2,
      (top - this.row) * zoom + this.height / 2,
      width * zoom,
      height * zoom,
    ];
  }

  /** In whole squares of a power of two, so that a picture does not shimmer as it is moved. */
  get sight(): Sight {
    const scale = 2 ** Math.max(0, Math.ceil(Math.log2(1 / this.zoom)));
    const [top, left] = this.positionAt(0, 0);
    const start = (at: number): number => Math.floor(at / scale) * scale;
    const length = (pixels: number): number => (Math.ceil(pixels / this.zoom / scale) + 1) * scale;
    return { area: [start(top), start(left), length(this.height), length(this.width)], scale };
  }

  pan(x: number, y: number): void {
    const within = (at: number): number => Math.max(-REACH, Math.min(REACH, at));
    [this.row, this.col] = [within(this.row - y / this.zoom), within(this.col - x / this.zoom)];
  }

  /** What is at that pixel stays there. */
  zoomBy(factor: number, x = this.width / 2, y = this.height / 2): void {
    this.pan(this.width / 2 - x, this.height / 2 - y);
    this.zoom = Math.max(FARTHEST, Math.min(CLOSEST, this.zoom * factor));
    this.pan(x - this.width / 2, y - this.height / 2);
  }

  fit([top, left, height, width]: Area): void {
    [this.row, this.col] = [top + height / 2, left + width / 2];
    this.zoom = Math.max(
      FARTHEST,
      Math.min(14, 0.9 * Math.min(this.height / (height + 2), this.width / (width + 2))),
    );
  }
}
