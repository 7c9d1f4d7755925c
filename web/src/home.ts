// The list of lessons, with how far each is.

import { ask } from "./core";
import { button, element } from "./dom";
import type { Engine } from "./engine";
import type { Listing } from "./protocol";
import { openTeachersCopy } from "./teacher";

function link(address: string): string {
  return `#lesson/${encodeURIComponent(address)}`;
}

function card({ address, number, title, tasks, passed, isBegun, isFinished }: Listing): HTMLElement {
  const status = isBegun ? `${isFinished ? "Finished: " : ""}${passed} of ${tasks} passed` : `${tasks} tasks`;
  const cells = Array.from({ length: tasks }, (_, index) =>
    element("span", { class: index < passed ? "task passed" : "task" }),
  );
  const parts = [
    element("span", { class: "number-badge" }, String(number ?? "+")),
    element("strong", {}, title),
    element("span", { class: "trail", "aria-hidden": "true" }, ...cells),
    element("span", { class: "note" }, status),
  ];
  return element(
    "li",
    {},
    element("a", { href: link(address), class: isFinished ? "card done" : "card" }, ...parts),
  );
}

export function homeScreen(engine: Engine): HTMLElement {
  const { lessons, next } = ask("lessons", {});
  const title = lessons.find((lesson) => lesson.address === next)?.title;
  const start = lessons.some((lesson) => lesson.isBegun) ? `Go on with ${title}` : "Start the first lesson";
  const welcome = [
    element("h1", {}, "Learn to program with the Game of Life"),
    element(
      "p",
      {},
      "A few short rules, a grid of cells, and patterns that blink, fly and even compute. You need not have written any code before.",
    ),
    element("a", { class: "button primary", href: link(next) }, start),
  ];
  return element(
    "div",
    { class: "home" },
    element("div", { class: "welcome" }, ...welcome),
    element("ol", { class: "cards" }, ...lessons.map(card)),
    element(
      "p",
      {},
      button("For teachers: a copy for your class", () => openTeachersCopy(engine), "quiet"),
      element("a", { class: "button quiet", href: "#class" }, "For teachers: marks and progress"),
    ),
  );
}
