// Starts the page, and shows the screen that its address names.

import { load } from "./core";
import { button, element } from "./dom";
import { duelScreen } from "./duel";
import { Engine } from "./engine";
import { addFiles, openFiles } from "./files";
import { openHandIn } from "./hand-in";
import { homeScreen } from "./home";
import { LessonScreen } from "./lesson";
import { keptPattern } from "./playground/keeping";
import { playgroundScreen } from "./playground/screen";
import { promptScreen } from "./prompt";
import type { Order } from "./protocol";
import { openReference } from "./reference";
import { storageEvents, storedFiles } from "./storage";

let hasVisitedPlayground = false;

/** Unlike decodeURIComponent, this takes an address that has been cut short. */
function afterSlash(hash: string): string {
  return new URLSearchParams(`rest=${hash.replace(/^[^/]*\/?/, "")}`).get("rest") ?? "";
}

/** The one in a link. Otherwise a gun, unless there is work to come back to. */
function firstPattern(hash: string): Order | undefined {
  const linked = afterSlash(hash);
  const wasVisited = hasVisitedPlayground;
  hasVisitedPlayground = true;
  if (linked) return { order: "open", source: linked, isText: true };
  return wasVisited ? undefined : (keptPattern() ?? { order: "open", source: "Gosper gun", isText: false });
}

function screenFor(hash: string, engine: Engine, gameEngine: () => Engine): HTMLElement {
  const lesson = afterSlash(hash);
  // A link can name only a lesson that is in the page.
  const isKnown = /^[\w-]+$/.test(lesson) || engine.program.edition.addresses.includes(lesson);
  if (hash.startsWith("#lesson/") && isKnown) return new LessonScreen(engine, lesson).view;
  document.title = "life";
  if (hash === "#duel") return duelScreen(gameEngine());
  if (hash.startsWith("#playground")) return playgroundScreen(gameEngine(), true, firstPattern(hash));
  return hash === "#prompt" ? promptScreen(engine) : homeScreen(engine);
}

async function start(main: HTMLElement): Promise<void> {
  const engine = new Engine(await load());
  for (const file of storedFiles()) engine.addFile(...file);
  // A worker of their own, so that stopping a script costs no pattern and no game.
  let second: Engine | undefined;
  const gameEngine = (): Engine => {
    second ??= new Engine(engine.program);
    return second;
  };
  const route = (): void => {
    engine.leave();
    main.replaceChildren(screenFor(location.hash, engine, gameEngine));
    for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
      link.ariaCurrent = (location.hash || "#lessons").startsWith(link.hash.replace(/s$/, ""))
        ? "page"
        : null;
  };
  const handIn = (): void => openHandIn(route);
  const warn = (): void => {
    const words = "This browser will not store your work, so it will be gone when you close the page. ";
    document
      .querySelector("header")
      ?.append(
        element("p", { class: "banner", role: "alert" }, words, button("Download my work", handIn, "small")),
      );
  };
  storageEvents.addEventListener("refused", warn, { once: true });
  document.getElementById("open-files")?.addEventListener("click", () => openFiles(engine));
  document.getElementById("open-hand-in")?.addEventListener("click", handIn);
  document.getElementById("open-reference")?.addEventListener("click", openReference);
  addEventListener("hashchange", route);
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  const onDrop = (event: DragEvent): void => {
    const isOnPlayground = event.target instanceof Element && event.target.closest(".playground");
    if (!event.dataTransfer?.files.length || isOnPlayground) return;
    event.preventDefault();
    event.stopPropagation();
    addFiles(engine, [...event.dataTransfer.files]);
  };
  addEventListener("drop", onDrop, { capture: true });
  route();
}

const main = document.querySelector("main");
if (main) start(main);
