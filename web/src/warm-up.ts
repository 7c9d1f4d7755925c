// A browser compiles code properly only once it has been used, and all workers share what it has
// compiled. So the engines get a short run in a worker of their own, before anyone waits for them.

import type { Program } from "./core";
import { Engine } from "./engine";

const WORK = `soup(128, 128, 0.5, 2).with_edge("wrap").after(500);
  load("rabbits").with_engine("hashlife").after(20000);
  soup(64, 64, 0.5, 2).on_plane().after(100000);`;

export async function warmUp(program: Program): Promise<void> {
  const engine = new Engine(program);
  await engine.command({ type: "open", lesson: null }, () => {});
  await engine.command({ type: "act", action: { action: "try", text: WORK } }, () => {});
  engine.close();
}
