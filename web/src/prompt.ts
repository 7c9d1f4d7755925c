// The bench by itself, with no lesson.

import { Bench } from "./bench";
import { element } from "./dom";
import type { Engine } from "./engine";

export function promptScreen(engine: Engine): HTMLElement {
  const bench = new Bench(engine);
  bench.openDraft("prompt", { text: 'animate(load("Gosper gun"), 120)', selection: [0, 0] });
  bench.send({ type: "open", lesson: null });
  const advice = "Run any code. Variables are kept from run to run, and help() lists the functions.";
  const editor = element("div", { class: "editor" }, bench.editor.view.dom);
  const buttons = element("div", { class: "buttons" }, bench.runButton, bench.traceButton);
  bench.runButton.className = "primary";
  const parts = [
    element("h1", {}, "Prompt"),
    element("p", { class: "advice" }, advice),
    editor,
    buttons,
    bench.results.running,
    bench.results.view,
  ];
  return element("div", { class: "bench alone" }, ...parts);
}
