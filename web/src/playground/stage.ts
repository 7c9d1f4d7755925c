// Draws the world, and over it the selection, the pattern in hand and the cursor.

import { element, takeKeys } from "../dom";
import type { Area, Position, Sight, World } from "../protocol";
import { Camera } from "./camera";

const FIRST_INK = "a".charCodeAt(0);
const SMALLEST_WITH_LINES = 6;
const HIGHLIGHT = "#3d9bff";

export class Stage {
  readonly canvas = element("canvas");
  readonly camera = new Camera();
  world: World | null = null;
  selection: Area | null = null;
  cursor: Position | null = null;
  hasLines = true;
  /** A pixel for each ink of the latest frame, which is stretched to wherever the camera is now. */
  private readonly picture = element("canvas");
  private pictured: Area = [0, 0, 0, 0];

  constructor() {
    takeKeys(this.canvas);
  }

  /** Says whether the size has changed. */
  measure(): boolean {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === this.camera.width && height === this.camera.height) return false;
    Object.assign(this.camera, { width, height });
    Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    return true;
  }

  show(world: World, { scale }: Sight): void {
    const area = world.window;
    const [rows, cols] = [area[2] / scale, area[3] / scale];
    const image = new ImageData(cols, rows);
    const pixels = new Uint32Array(image.data.buffer);
    const palette = new Uint32Array(new Uint8Array(world.colors.flatMap((color) => [...color, 255])).buffer);
    for (let index = 0; index < pixels.length; index++)
      pixels[index] = palette[world.inks.charCodeAt(index) - FIRST_INK] ?? 0;
    if (this.picture.width !== cols || this.picture.height !== rows)
      Object.assign(this.picture, { width: cols, height: rows });
    this.picture.getContext("2d")?.putImageData(image, 0, 0);
    [this.world, this.pictured] = [world, area];
  }

  draw(): void {
    const { world, camera, cursor } = this;
    const pen = this.canvas.getContext("2d", { alpha: false });
    if (!pen || !world) return;
    const { width, height, zoom } = camera;
    const color = (index: number): string => `rgb(${world.colors.at(index)})`;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.fillStyle = color(0);
    pen.fillRect(0, 0, width, height);
    pen.drawImage(this.picture, ...camera.boxOf(this.pictured));
    if (this.hasLines && zoom >= SMALLEST_WITH_LINES) {
      const [left, top] = camera.boxOf([...camera.positionAt(0, 0), 1, 1]);
      pen.fillStyle = color(-1);
      pen.globalAlpha = 0.45;
      for (let x = left; x < width; x += zoom) pen.fillRect(Math.round(x), 0, 1, height);
      for (let y = top; y < height; y += zoom) pen.fillRect(0, Math.round(y), width, 1);
    }
    pen.lineWidth = 2;
    if (world.surface !== "plane") {
      const outside = new Path2D();
      outside.rect(0, 0, width, height);
      outside.rect(...camera.boxOf(world.frame));
      pen.globalAlpha = 0.6;
      pen.fillStyle = color(-1);
      pen.fill(outside, "evenodd");
    }
    pen.globalAlpha = 0.8;
    pen.fillStyle = pen.strokeStyle = HIGHLIGHT;
    if (cursor) {
      for (const [row, col] of world.held ?? []) {
        const [x, y] = camera.boxOf([cursor[0] + row, cursor[1] + col, 1, 1]);
        pen.fillRect(x, y, Math.max(1, zoom), Math.max(1, zoom));
      }
      pen.strokeRect(...camera.boxOf([...cursor, 1, 1]));
    }
    if (this.selection) pen.strokeRect(...camera.boxOf(this.selection));
    pen.globalAlpha = 1;
  }
}
