// Prints the page's figures for docs/performance.md. It needs web/build and a release build.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";
import { control, newVisitor, PAGE, press, run, write } from "./support.mjs";

const LIFE = new URL("../../target/release/life", import.meta.url).pathname;
const WORK = {
  "1024x1024 torus soup": ['soup(1024, 1024, 0.5, 1).with_edge("wrap")', 1000],
  "1024x1024 soup on the plane": ["soup(1024, 1024, 0.5, 1).on_plane()", 10000],
  Lidka: ['load("Lidka")', 30000],
  Acorn: ['load("acorn")', 1000000],
};

test("the page's speed", async (t) => {
  console.log(`size: ${(statSync(new URL(PAGE)).size / 2 ** 20).toFixed(2)} MB`);
  const { open } = await newVisitor(t);
  for (let turn = 0; turn < 3; turn++) {
    const fresh = await open("#lesson/1");
    console.log(`first lesson on screen: ${Math.round(await fresh.evaluate(() => performance.now()))} ms`);
    await fresh.close();
  }
  for (const [name, [grid, generations]] of Object.entries(WORK)) {
    const code = `let g = ${grid}; let start = timestamp(); g.step(${generations}); start.elapsed * 1000`;
    const [inPage, native] = [[], []];
    for (let turn = 0; turn < 3; turn++) {
      // A new page each time, since HashLife remembers.
      const fresh = await open("#prompt");
      inPage.push(Number(await run(fresh, code)));
      await fresh.close();
      native.push(Number(execFileSync("taskset", ["-c", "0", LIFE, "eval", code])));
    }
    const [ours, theirs] = [inPage, native].map((times) => Math.min(...times));
    console.log(
      `${name}: ${ours.toFixed(1)} ms, native ${theirs.toFixed(1)} ms, ${(ours / theirs).toFixed(1)} times`,
    );
  }
  const page = await open("#prompt");
  await write(page, "loop {}");
  await control(page, "Run").click();
  await control(page, "Stop").waitFor();
  const before = performance.now();
  await press(page, "Stop");
  await run(page, "1");
  console.log(`from Stop to the next result: ${Math.round(performance.now() - before)} ms`);

  await run(page, 'watch(soup(512, 512, 0.5, 1).with_edge("wrap"));');
  await page.getByLabel("Speed").selectOption("60");
  const generation = async () => Number((await page.locator(".status strong").innerText()).match(/\d+/));
  await page.waitForTimeout(500);
  const first = await generation();
  await page.waitForTimeout(5000);
  console.log(`512x512 soup, a generation a frame: ${((await generation()) - first) / 5} frames a second`);
});
