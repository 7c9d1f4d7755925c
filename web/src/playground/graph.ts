// The population of the generations that have been shown.

import { element } from "../dom";

const [WIDTH, HEIGHT, MOST_POINTS] = [240, 56, 480];

export class Graph {
  readonly canvas = element("canvas", {
    role: "img",
    class: "graph",
    width: String(WIDTH),
    height: String(HEIGHT),
  });
  private points: [generation: number, population: number][] = [];

  add(generation: number, population: number): void {
    // What was seen of later generations no longer holds after an edit or a step back.
    this.points = this.points.filter(([earlier]) => earlier < generation).slice(-MOST_POINTS);
    this.points.push([generation, population]);
    const first = this.points[0]?.[0] ?? 0;
    const highest = Math.max(...this.points.map(([, count]) => count));
    this.canvas.setAttribute(
      "aria-label",
      `Population since generation ${first}: at most ${highest}, and now ${population}`,
    );
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.strokeStyle = "#17a37c";
    pen.lineWidth = 2;
    pen.beginPath();
    for (const [at, count] of this.points) {
      pen.lineTo(
        (WIDTH * (at - first)) / Math.max(1, generation - first),
        HEIGHT - 2 - ((HEIGHT - 4) * count) / Math.max(1, highest),
      );
    }
    pen.stroke();
  }
}
