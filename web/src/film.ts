// A grid or an animation: its player, and what a cell says when it is chosen.

import { button, element } from "./dom";
import type { Engine } from "./engine";
import { type Cell, GridCanvas, type Layout } from "./grid-canvas";
import type { Comparison, Film } from "./protocol";

const SECONDS_TO_PLAY = 8;

export function layoutOf({ rows, cols, top, left, scale, isBoard, states }: Film): Layout {
  return { rows, cols, top: BigInt(top), left: BigInt(left), scale: BigInt(scale), hasEdge: isBoard, states };
}

/** The controls, and a way to pause. */
function player(last: number, show: (frame: number, isByHand: boolean) => void): [HTMLElement, () => void] {
  const slider = element("input", {
    type: "range",
    min: "0",
    max: String(last),
    value: "0",
    "aria-label": "Frame",
  });
  let timer: number | undefined;
  const goTo = (frame: number, isByHand = false): void => {
    slider.valueAsNumber = frame;
    show(slider.valueAsNumber, isByHand);
  };
  const pause = (): void => {
    clearInterval(timer);
    timer = undefined;
    toggle.textContent = "Play";
  };
  const play = (): void => {
    if (slider.valueAsNumber === last) goTo(0);
    toggle.textContent = "Pause";
    const tick = (): void =>
      slider.valueAsNumber < last && slider.isConnected ? goTo(slider.valueAsNumber + 1) : pause();
    timer = setInterval(tick, Math.min(250, (1000 * SECONDS_TO_PLAY) / last));
  };
  const nudge = (frames: number) => (): void => {
    pause();
    goTo(slider.valueAsNumber + frames, true);
  };
  const toggle = button("Play", () => (timer === undefined ? play() : pause()), "small");
  slider.addEventListener("input", nudge(0));
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
  const controls = [
    toggle,
    button("Step back", nudge(-1), "small"),
    button("Step", nudge(1), "small"),
    slider,
  ];
  return [element("div", { class: "player" }, ...controls), pause];
}

export function filmView(film: Film, engine: Engine): HTMLElement {
  const grid = new GridCanvas(layoutOf(film), { width: 520, height: 270 });
  const [caption, pointed] = [element("span"), element("span", { class: "pointed" })];
  const reasons = element("p", { class: "why", "aria-live": "polite" });
  let shownFrame = 0;
  const show = (frame: number, isByHand = false): void => {
    const { inks = "", caption: words = "" } = film.frames[frame] ?? {};
    shownFrame = frame;
    grid.show(inks, words);
    caption.setAttribute("aria-live", isByHand ? "polite" : "off");
    caption.textContent = words;
    reasons.textContent = pointed.textContent = "";
  };
  show(0);
  const [controls, pause] = film.frames.length > 1 ? player(film.frames.length - 1, show) : [];
  const explain = async (cell: Cell | null): Promise<void> => {
    if (!cell || !film.name || film.scale !== "1") return;
    pause?.();
    const sentences = await engine.ask("why", {
      film: film.name,
      frame: shownFrame,
      ...grid.positionOf(cell),
    });
    reasons.textContent = sentences?.join(" ") ?? "This cell cannot be explained just now.";
    reasons.scrollIntoView({ block: "nearest" });
  };
  grid.followCursor((cell, isByKey) => {
    pointed.setAttribute("aria-live", isByKey ? "polite" : "off");
    pointed.textContent = cell ? grid.describe(cell) : "";
  }, explain);
  grid.canvas.addEventListener("click", (event) => explain(grid.cellAt(event)));
  return element(
    "figure",
    {},
    grid.canvas,
    controls ?? "",
    reasons,
    element("figcaption", {}, caption, pointed),
  );
}

export function comparisonView({ given, right, wrong, wrongCount }: Comparison): HTMLElement {
  const cells = wrong.map(([row, col]) => ({ row, col }));
  const side = (film: Film, title: string, marks: Cell[]): HTMLElement => {
    const grid = new GridCanvas(layoutOf(film), { width: 250, height: 240 });
    grid.marks = marks;
    grid.show(film.frames[0]?.inks ?? "", "");
    grid.canvas.setAttribute(
      "aria-label",
      `${title}: ${cells
        .slice(0, 8)
        .map((cell) => grid.describe(cell))
        .join("; ")}`,
    );
    return element("figure", {}, element("figcaption", {}, title), grid.canvas);
  };
  const unseen = wrongCount > wrong.length ? ` ${wrongCount - wrong.length} more are outside this part.` : "";
  const sides = element(
    "div",
    { class: "comparison" },
    side(given, "Yours", cells),
    side(right, "Right", []),
  );
  return element(
    "div",
    {},
    sides,
    element("p", { class: "note" }, `The cells that differ are ringed.${unseen}`),
  );
}
