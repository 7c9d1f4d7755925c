// Starts the page, and shows the screen that its address names.

import { ClassScreen } from "./class/screen";
import { load } from "./core";
import { button, element } from "./dom";
import { duelScreen } from "./duel";
import { Engine } from "./engine";
import { storedFiles } from "./file-store";
import { addFiles, openFiles } from "./files";
import { openHandIn } from "./hand-in";
import { homeScreen } from "./home";
import { LessonScreen } from "./lesson";
import { listScreen } from "./notebook/list";
import { NotebookScreen } from "./notebook/screen";
import * as shelf from "./notebook/shelf";
import { keptPattern } from "./playground/keeping";
import { playgroundScreen } from "./playground/screen";
import { promptScreen } from "./prompt";
import type { Order } from "./protocol";
import { openReference } from "./reference";
import { storageEvents } from "./storage";
import { warmUp } from "./warm-up";

const TIME_FOR_FIRST_SCREEN = 1500;

let hasVisitedPlayground = false;

/** Unlike decodeURIComponent, this takes an address that has been cut short. */
function afterSlash(hash: string): string {
  return new URLSearchParams(`rest=${hash.replace(/^[^/]*\/?/, "")}`).get("rest") ?? "";
}

/** The user's own, or else a gun. One in a link comes after that, so that Undo goes back to it. */
function firstPatterns(hash: string): Order[] {
  const own = keptPattern() ?? { order: "open", source: "Gosper gun", isText: false };
  const [linked, orders] = [afterSlash(hash), hasVisitedPlayground ? [] : [own]];
  hasVisitedPlayground = true;
  return linked ? [...orders, { order: "open", source: linked, isText: true }] : orders;
}

/** The one that was open last, which keeps its results while other screens are visited. */
let notebook: NotebookScreen | undefined;

function notebookScreen(id: string, engine: () => Engine): HTMLElement {
  const stored = shelf.stored(id);
  if (!stored) return listScreen();
  if (notebook?.id !== id) {
    notebook?.close();
    notebook = new NotebookScreen(engine(), id, stored);
  }
  notebook.filesChanged();
  return notebook.view;
}

function lazily<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

interface Engines {
  engine: Engine;
  gameEngine: () => Engine;
  notebookEngine: () => Engine;
  /** It keeps its files and results while other screens are visited. */
  classScreen: () => ClassScreen;
}

function screenFor(hash: string, { engine, gameEngine, notebookEngine, classScreen }: Engines): HTMLElement {
  const lesson = afterSlash(hash);
  // A link can name only a lesson that is in the page.
  const isKnown = /^[\w-]+$/.test(lesson) || engine.program.edition.addresses.includes(lesson);
  if (hash.startsWith("#lesson/") && isKnown) return new LessonScreen(engine, lesson).view;
  document.title = "life";
  if (hash.startsWith("#notebooks")) return notebookScreen(afterSlash(hash), notebookEngine);
  if (hash === "#class") return classScreen().view;
  if (hash === "#duel") return duelScreen(gameEngine());
  if (hash.startsWith("#playground")) return playgroundScreen(gameEngine(), true, firstPatterns(hash));
  return hash === "#prompt" ? promptScreen(engine) : homeScreen(engine);
}

async function start(main: HTMLElement): Promise<void> {
  const [program, files] = await Promise.all([load(), storedFiles()]);
  const engine = new Engine(program, new Map(files));
  // Workers of their own, so that stopping a script costs no pattern, no game and no notebook's results.
  const engines = {
    engine,
    gameEngine: lazily(() => new Engine(engine.program, engine.files)),
    notebookEngine: lazily(() => new Engine(engine.program, engine.files)),
    classScreen: lazily(() => new ClassScreen(program)),
  };
  const route = (): void => {
    engine.leave();
    main.replaceChildren(screenFor(location.hash, engines));
    main.scrollTop = 0;
    for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
      link.ariaCurrent = (location.hash || "#lessons").startsWith(link.hash.replace(/s$/, ""))
        ? "page"
        : null;
  };
  const handIn = (): void => openHandIn(route);
  const warn = (): void => {
    const words =
      "This browser will not store your work, so it will be gone when you close the page. A notebook has its own Download button. ";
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
    const opensItself = event.target instanceof Element && event.target.closest(".playground, .shelf");
    if (!event.dataTransfer?.files.length || opensItself || location.hash === "#class") return;
    event.preventDefault();
    event.stopPropagation();
    addFiles(engine, [...event.dataTransfer.files]);
  };
  addEventListener("drop", onDrop, { capture: true });
  route();
  setTimeout(() => warmUp(program), TIME_FOR_FIRST_SCREEN);
}

const main = document.querySelector("main");
if (main) start(main);
