// Prints the page's figures for docs/performance.md. It needs web/build and a release build.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";
import { control, FILE, newVisitor, press, run, write } from "./support.mjs";

const LIFE = new URL("../../target/release/life", import.meta.url).pathname;
const WORK = {
  "1024x1024 torus soup": ['soup(1024, 1024, 0.5, 1).with_edge("wrap")', 1000],
  "1024x1024 soup on the plane": ["soup(1024, 1024, 0.5, 1).on_plane()", 10000],
  Lidka: ['load("Lidka")', 30000],
  Acorn: ['load("acorn")', 1000000],
};

/** Less than it takes to type the code, and enough for the page to warm its engines up. */
const TIME_TO_TYPE = 3000;

test("the page's speed", async (t) => {
  console.log(`size: ${(statSync(FILE).size / 2 ** 20).toFixed(2)} MB`);
  const { context, open } = await newVisitor(t);
  // Timed in the page, since Playwright looks only every half second once it has waited a while.
  await context.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('.results[aria-busy="false"]')) return;
      watcher.disconnect();
      window.shownAt = new Promise((shown) => requestAnimationFrame(() => shown(performance.now())));
    });
    watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  });
  for (let turn = 0; turn < 3; turn++) {
    const fresh = await open("#lesson/1");
    console.log(`first lesson on screen: ${Math.round(await fresh.evaluate(() => window.shownAt))} ms`);
    await fresh.close();
  }
  for (const [name, [grid, generations]] of Object.entries(WORK)) {
    const code = `let g = ${grid}; let start = timestamp(); g.step(${generations}); start.elapsed * 1000`;
    const [cold, warm, native] = [[], [], []];
    for (let turn = 0; turn < 5; turn++) {
      // A new page each time, since HashLife remembers.
      for (const times of [cold, warm]) {
        const fresh = await open("#prompt");
        if (times === warm) await fresh.waitForTimeout(TIME_TO_TYPE);
        times.push(Number(await run(fresh, code)));
        await fresh.close();
      }
      native.push(Number(execFileSync("taskset", ["-c", "0", LIFE, "eval", code])));
    }
    const [first, later, theirs] = [cold, warm, native].map((times) => Math.min(...times));
    const figure = (time) => `${time.toFixed(1)} ms, ${(time / theirs).toFixed(1)} times`;
    console.log(
      `${name}: at once ${figure(first)}; after 3 s ${figure(later)}; native ${theirs.toFixed(1)} ms`,
    );
  }
  const page = await open("#prompt");
  await write(page, "loop {}");
  await control(page, "Run").click();
  await control(page, "Stop").waitFor();
  await page.getByLabel("Code editor").focus();
  await page.evaluate(() => {
    window.waits = [];
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => window.waits.push(performance.now() - timeStamp)),
    );
  });
  await page.keyboard.type('let g = load("glider"); for n in 0..9 { print(g.after(n)); }', { delay: 60 });
  console.log(
    `from a key to its frame during a run: at most ${Math.round(await page.evaluate(() => Math.max(...window.waits)))} ms`,
  );
  const before = performance.now();
  await press(page, "Stop");
  await run(page, "1");
  console.log(`from Stop to the next result: ${Math.round(performance.now() - before)} ms`);

  await run(page, 'watch(soup(512, 512, 0.5, 1).with_edge("wrap"));');
  await page.getByLabel("Speed").selectOption("60");
  await page.waitForTimeout(1000);
  const { drawn, offered } = await page.evaluate(async () => {
    const [seen, end] = [[], performance.now() + 10_000];
    while ((await new Promise(requestAnimationFrame)) < end)
      seen.push(document.querySelector(".status strong").textContent);
    return { drawn: new Set(seen).size, offered: seen.length };
  });
  console.log(`512x512 soup: ${drawn / 10} new frames a second, of the browser's ${offered / 10}`);
});
