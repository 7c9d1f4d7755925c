// Keeps the playground's pattern for the next visit.

import type { Order } from "../protocol";
import { keep, recall } from "../storage";
import type { Link } from "./link";

const KEY = "playground";
const MOST_CELLS = 100_000;
/** A stroke is many orders, of which only the last need be kept. */
const CALM = 200;
const UNCHANGING: Order["order"][] = ["tick", "copy", "save", "speed", "theme", "hold", "turn"];
const WATCHING: Order["order"][] = ["toggle", "step", "back"];

export function keptPattern(): Order | undefined {
  const source = recall(KEY);
  return source ? { order: "open", source, isText: true } : undefined;
}

function isLinked(): boolean {
  return location.hash.startsWith("#playground/");
}

export function keepPattern(link: Link, first: Order[]): void {
  let timer: number | undefined;
  const store = async (): Promise<void> => {
    const order: Order = { order: "copy", area: null };
    const text = (await link.engine.ask("play", { order, sight: { area: [0, 0, 1, 1], scale: 1 } }))?.text;
    if (!text) return;
    keep(KEY, text);
    // A link in the address would bring its own pattern back at a reload.
    if (isLinked()) history.replaceState(null, "", "#playground");
  };
  link.listeners.push(({ population, held }, order) => {
    if (first.includes(order) || UNCHANGING.includes(order.order)) return;
    // Merely watching someone's link must not cost the user their own pattern.
    if (isLinked() && WATCHING.includes(order.order)) return;
    clearTimeout(timer);
    if (population <= MOST_CELLS && !held) timer = setTimeout(store, CALM);
  });
}
