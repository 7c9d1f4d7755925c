import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  advanceTo,
  control,
  downloaded,
  draw,
  drop,
  newVisitor,
  predict,
  press,
  results,
  run,
  settled,
  touch,
  write,
} from "./support.mjs";

const sample = await readFile(new URL("../../tests/data/homework/report.txt", import.meta.url));
const unsigned = (text) => String(text).replace(/^(Name|Date): .*$/gm, "");

async function passWithItsSolution(page) {
  await press(page, "Solution");
  if (await page.getByLabel("Your prediction").isVisible()) {
    return predict(
      page,
      (await page.locator(".reading .prose").last().innerText()).replace("Answer:", "").trim(),
    );
  }
  const solution = await page.locator(".reading pre.code").last().innerText();
  const picture = /^let answer = parse\([`"]([.O\s]|\\n)+[`"]\);$/.test(solution.trim());
  if (await control(page, "Draw").isVisible()) await control(page, picture ? "Draw" : "Code").click();
  await (picture && (await control(page, "Clear").isVisible())
    ? draw(page, solution.match(/[.O]+/g))
    : write(page, solution));
  await press(page, "Check");
}

test("every task of every lesson is passed through the controls", async (t) => {
  const page = await (await newVisitor(t, { reducedMotion: "reduce" })).open("#lesson/1");
  while (!page.url().endsWith("#lessons")) {
    if (await control(page, "Hint").isVisible()) {
      await passWithItsSolution(page);
      assert.match(await results(page), /Passed!/, await page.locator(".reading").innerText());
    }
    assert.equal(await page.locator(".diagnostic").count(), 0, await page.locator("main").innerText());
    assert.doesNotMatch(
      await page.locator(".reading").innerText(),
      /Ctrl-C|finish\swith\san\sempty\sline|:quit|:hint|life learn|<\/?(page|terminal)>/,
    );
    await page.locator(".steps .primary").click();
    await page.locator('.results[aria-busy="false"], .cards').waitFor({ state: "attached" });
  }
  await page.locator(".cards").waitFor();
  assert.equal((await page.locator(".cards").innerText()).match(/Finished: (\d+) of \1 passed/g).length, 18);
});

test("a block is typed a key at a time, and an error is marked on its line", async (t) => {
  const page = await (await newVisitor(t)).open("#lesson/2");
  await advanceTo(page, "Check");
  await press(page, "Skip");
  await advanceTo(page, "Check");
  await page.getByLabel("Code editor").focus();
  await page.keyboard.type("if n == 2 {\ntrue\n} else {\nm == 3\n}");
  assert.equal(await page.locator(".cm-line").nth(3).textContent(), "    } else {");
  await press(page, "Check");
  assert.match(await results(page), /Not yet/);
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "m");
  assert.ok(await control(page, "Continue").isDisabled());
});

test("a word is completed, with its help", async (t) => {
  const page = await (await newVisitor(t)).open("#prompt");
  await run(page, 'let g = load("block");');
  await write(page, "");
  await page.keyboard.type("g.popul", { delay: 20 });
  await page.locator(".cm-completionInfo", { hasText: "g.population" }).waitFor();
  await page.locator(".cm-tooltip-autocomplete li").first().click();
  await page.keyboard.press("Control+Enter");
  await settled(page);
  assert.equal(await results(page), "4");
});

test("a drawing is made with the keys, and can be run before it is checked", async (t) => {
  const page = await (await newVisitor(t, { reducedMotion: "reduce" })).open("#lesson/1");
  await advanceTo(page, "Draw");
  await page.locator(".drawing canvas").focus();
  for (const key of "Space ArrowRight Space ArrowRight Space ArrowDown Space ArrowLeft Space".split(" "))
    await page.keyboard.press(key);
  await press(page, "Clear", "Bring it back", "Run");
  assert.match(await results(page), /generation 0, 5 live cells/);
  await press(page, "Check");
  assert.match(await results(page), /Passed!/);
});

test("a drawing is made with a finger, and stays in view when it is run", async (t) => {
  const page = await (await newVisitor(t, { hasTouch: true })).open("#lesson/1");
  await advanceTo(page, "Draw");
  const canvas = page.locator(".drawing canvas");
  const box = await canvas.boundingBox();
  await touch(page, ...[0, 1, 2].map((col) => [[box.x + 34 + 25 * col, box.y + 34]]));
  await press(page, "Run");
  assert.match(await results(page), /3 live cells/);
  assert.deepEqual(await canvas.boundingBox(), box);
});

test("an animation steps and scrubs, and a cell says where it is and why", async (t) => {
  const page = await (await newVisitor(t, { reducedMotion: "reduce" })).open("#lesson/1");
  const caption = page.locator("figcaption");
  await page.getByLabel("Frame").fill("3");
  await press(page, "Step", "Step", "Step back");
  await page.locator("canvas").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  assert.match(await caption.innerText(), /generation 4,[\s\S]*row 1, column 2: alive/);
  await page.locator(".why", { hasText: "Loneliness" }).waitFor();
  await press(page, "Play");
  await caption.filter({ hasText: "generation 24," }).waitFor();
});

test("the assignment's report is the same as on a terminal, and an added file can be loaded", async (t) => {
  const page = await (await newVisitor(t)).open("#prompt");
  assert.match(await run(page, ":load scripts/assignment.rhai"), /under Files: life_report.txt/);
  await page.reload();
  await settled(page);
  await control(page, "Files").click();
  const report = await downloaded(page, control(page, "Download"));
  assert.equal(unsigned(report), unsigned(sample));
  await drop(page.locator("dialog"), "mine.cells", "OOO");
  await page.locator(".files", { hasText: "mine.cells" }).waitFor();
  await control(page, "Close").click();
  assert.equal(await run(page, 'load("mine.cells").population'), "3");
});

test("lesson 9 writes the same report as the assignment", async (t) => {
  const page = await (await newVisitor(t, { reducedMotion: "reduce" })).open("#lesson/9");
  while (!(await page.locator(".reading").innerText()).includes("One job is left")) {
    if (await control(page, "Hint").isVisible()) await passWithItsSolution(page);
    await press(page, "Continue");
  }
  await run(page, await page.locator(".reading pre", { hasText: "write_file" }).innerText());
  await control(page, "Files").click();
  assert.equal(unsigned(await downloaded(page, control(page, "Download"))), unsigned(sample));
});

test("a lesson that is not there says so, and help names no terminal's keys", async (t) => {
  const { open } = await newVisitor(t);
  assert.match(await (await open("#lesson/99")).locator("main").innerText(), /not open[\s\S]*from 1 to 18\./);
  for (const place of ["#prompt", "#lesson/1"]) {
    const page = await open(place);
    await run(page, ":help");
    assert.match(await page.locator("main").innerText(), /Stop appears/);
    assert.doesNotMatch(await page.locator("main").innerText(), /Ctrl-[CDR]|:quit/);
  }
});

test("a failed check is traced with a slider, which marks the cell being read", async (t) => {
  const page = await (await newVisitor(t)).open("#lesson/8");
  await advanceTo(page, "Check");
  await write(page, "fn count_alive(cells) { board(cells).population }");
  await press(page, "Check");
  assert.match(await results(page), /population, which is out of reach/);
  await write(page, "fn count_alive(cells) {\n  let n = cells[0][1];\n  n += cells[1][-1];\n  n\n}");
  await press(page, "Check");
  assert.match(await page.locator(".advice").innerText(), /Trace shows your code running/);
  await press(page, "Trace");
  await page.keyboard.press("ArrowRight");
  assert.equal((await page.locator(".trace pre mark").innerText()).trim(), "n += cells[1][-1];");
  assert.match(await results(page), /counts from the end: cells\[1\]\[2\] is 0[\s\S]*n = 1/);
  assert.equal(await page.locator(".number-board tr:last-child td:last-child mark").count(), 1);
});
