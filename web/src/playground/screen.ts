// The playground: a toolbar, the canvas, and its settings.

import { button, element, menu } from "../dom";
import type { Engine } from "../engine";
import type { Order } from "../protocol";
import { followKeys, followPointer, type Tool } from "./gestures";
import { Graph } from "./graph";
import { keepPattern } from "./keeping";
import { Link } from "./link";
import { FOLDER, openFile, type Share, settingsPanel } from "./settings";

const SPEEDS = ["1", "2", "5", "10", "20", "60", "200", "1000"];
const KEYS =
  "On the grid: arrows move, Shift-arrows select, Enter flips a cell, Space plays, n and b step, + and - zoom. Paste any pattern.";
const IN_HAND = "Click or press Enter to put it down. r turns it, f flips it, and Escape cancels.";

/** `first` are given before anything is shown. One that a script opened is not the user's own, and is not kept. */
export function playgroundScreen(engine: Engine, isOwn: boolean, first: Order[] = []): HTMLElement {
  const link = new Link(engine);
  if (isOwn) keepPattern(link, first);
  const { stage } = link;
  const [graph, caption] = [new Graph(), element("strong")];
  const remark = element("p", { class: "remark", role: "status" });
  const say = (text: string): void => void remark.replaceChildren(text);
  link.onSlow = () => say("Working... A leap gives up after 10 seconds.");
  const share: Share = async (area, what, dress = (rle) => rle) => {
    const world = await link.send({ order: "copy", area });
    if (!world?.text) return;
    const [text, caution] = [dress(world.text), world.remark ?? ""];
    try {
      await navigator.clipboard.writeText(text);
      say(`${what} is on the clipboard. ${caution}`);
    } catch {
      remark.replaceChildren(
        element("label", { class: "field" }, `${what}, to copy`, element("textarea", { readonly: "" }, text)),
        caution,
      );
    }
  };
  const copy = (): void => share(stage.selection, "The pattern's RLE");
  const ordering = (label: string, order: Order): HTMLButtonElement =>
    button(label, () => link.send(order), "small");
  const withSelection = (label: string, order: "lift" | "erase"): HTMLElement =>
    button(
      label,
      () => {
        if (stage.selection) link.send({ order, area: stage.selection });
        stage.selection = null;
        stage.canvas.focus();
      },
      "small",
    );
  const zoom = (label: string, factor: number): HTMLElement =>
    button(
      label,
      () => {
        stage.camera.zoomBy(factor);
        link.moved();
      },
      "small",
    );

  let tool: Tool = "Draw";
  const tools = (["Draw", "Move", "Select"] as const).map((name) =>
    button(name, () => choose(name), "small"),
  );
  const choose = (name: Tool): void => {
    tool = name;
    for (const each of tools) each.setAttribute("aria-pressed", String(each.textContent === name));
  };
  choose(tool);
  const play = button("Play", () => link.send({ order: "toggle" }), "small primary");
  const speeds = [
    ...SPEEDS.map((speed) => new Option(`${speed} a second`, speed)),
    new Option("flat out", "max"),
  ];
  const [speedField, speed] = menu("Speed", speeds, (speed) => link.send({ order: "speed", speed }));
  speed.value = "10";
  const selected = element(
    "span",
    {},
    withSelection("Pick up", "lift"),
    button("Copy", copy, "small"),
    withSelection("Erase", "erase"),
  );
  const inHand = element(
    "span",
    {},
    ordering("Turn", { order: "turn", isFlip: false }),
    ordering("Flip", { order: "turn", isFlip: true }),
    ordering("Cancel", { order: "drop" }),
  );
  const toolbar = element(
    "div",
    { class: "toolbar" },
    element(
      "span",
      {},
      play,
      ordering("Back", { order: "back" }),
      ordering("Step", { order: "step", generations: 1 }),
      speedField,
    ),
    element("span", { class: "tabs" }, ...tools),
    element(
      "span",
      {},
      ordering("Undo", { order: "undo", isRedo: false }),
      ordering("Redo", { order: "undo", isRedo: true }),
    ),
    element(
      "span",
      {},
      zoom("Zoom in", 2),
      zoom("Zoom out", 0.5),
      button("Fit", () => link.fit(), "small"),
    ),
  );
  link.listeners.push((world, { order }) => {
    const at = stage.cursor ? `, at row ${stage.cursor[0]}, column ${stage.cursor[1]}` : "";
    caption.textContent = world.caption;
    stage.canvas.setAttribute("aria-label", world.caption + at);
    play.textContent = world.isPlaying ? "Pause" : "Play";
    [selected.hidden, inHand.hidden] = [!stage.selection, !world.held];
    graph.add(world.generation, world.population);
    if (world.remark) say(world.remark.replace("\n", ". ").replaceAll(`${FOLDER}/`, ""));
    else if (!["tick", "theme", "speed"].includes(order)) say(world.held ? IN_HAND : "");
  });
  followPointer(link, () => tool);
  followKeys(link, copy);
  for (const order of first) link.send(order);
  link.send({ order: "speed", speed: speed.value });

  const status = element(
    "div",
    { class: "status" },
    graph.canvas,
    element("div", {}, caption, element("p", { class: "note" }, KEYS)),
  );
  const over = element("div", { class: "toolbar over" }, selected, inHand, remark);
  const main = element(
    "div",
    { class: "stage" },
    toolbar,
    element("div", { class: "canvas" }, stage.canvas, over),
    status,
  );
  const view = element("div", { class: "playground" }, main, settingsPanel(link, say, share));
  const onPaste = (event: ClipboardEvent): void => {
    if (!view.isConnected) return void removeEventListener("paste", onPaste);
    if (event.target instanceof HTMLInputElement) return;
    link.send({ order: "hold", source: event.clipboardData?.getData("text") ?? "", isText: true });
    stage.canvas.focus();
  };
  addEventListener("paste", onPaste);
  view.addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(link, event.dataTransfer?.files[0]);
  });
  return view;
}
