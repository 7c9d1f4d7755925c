import assert from "node:assert/strict";
import { test } from "node:test";
import { control, downloaded, drop, newVisitor, run, settled, touch, write } from "./support.mjs";

async function atPlayground(t, options) {
  const visitor = await newVisitor(t, options);
  const page = await visitor.open();
  await page.getByRole("link", { name: "Playground" }).click();
  await shows(page, "generation 0, population 36");
  return [page, visitor];
}

function shows(page, caption) {
  return page.locator(".status strong").getByText(caption, { exact: true }).waitFor();
}

async function click(page, ...names) {
  for (const name of names) await control(page, name).click();
}

async function keys(page, names) {
  await page.getByRole("grid").focus();
  for (const key of names.split(" ")) await page.keyboard.press(key);
}

async function saved(page) {
  return String(await downloaded(page, control(page, "RLE")));
}

test("a gun leaps to 10^12, steps back, and the leap is undone", async (t) => {
  const [page] = await atPlayground(t);
  await page.getByLabel("Generations").fill("1e12");
  await click(page, "Leap");
  await page.getByText("generation 1,000,000,000,000, population 166,666,666,7").waitFor();
  await click(page, "Back");
  await page.getByText("generation 999,999,999,999,").waitFor();
  await click(page, "Undo");
  await shows(page, "generation 0, population 36");
});

test("a row is drawn by dragging, and then selected, turned and put down with the keys", async (t) => {
  const [page] = await atPlayground(t);
  await click(page, "Clear");
  await shows(page, "generation 0, population 0");
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(300 + 3 * 14, 300);
  await page.mouse.up();
  await shows(page, "generation 0, population 4");
  await keys(page, "Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowLeft");
  await click(page, "Pick up");
  await control(page, "Turn").waitFor();
  await keys(page, "r Enter");
  assert.match(await saved(page), /x = 1, y = 4/);
  await keys(page, "Control+z Control+z");
  assert.match(await saved(page), /x = 4, y = 1/);
  await click(page, "Redo");
  await shows(page, "generation 0, population 0");
});

test("a pattern survives a cancelled move, and a stopped script", async (t) => {
  const [page] = await atPlayground(t);
  const before = await saved(page);
  await keys(page, `ArrowUp ArrowUp ArrowUp${" Shift+ArrowDown Shift+ArrowRight".repeat(6)}`);
  await click(page, "Pick up");
  await control(page, "Turn").waitFor();
  assert.notEqual(await saved(page), before);
  await keys(page, "r Escape");
  await page.getByRole("link", { name: "Prompt" }).click();
  await settled(page);
  await write(page, "loop {}");
  await click(page, "Run", "Stop");
  await page.getByRole("link", { name: "Playground" }).click();
  assert.equal(await saved(page), before);
});

test("what was picked up goes back when something else is pasted", async (t) => {
  const [page] = await atPlayground(t);
  const before = await saved(page);
  await keys(page, `ArrowUp ArrowUp ArrowUp${" Shift+ArrowDown Shift+ArrowRight".repeat(6)} Control+c`);
  await page.getByText("is on the clipboard").waitFor();
  await click(page, "Pick up");
  await control(page, "Turn").waitFor();
  await keys(page, "Control+v");
  await shows(page, "generation 0, population 36");
  assert.equal(await saved(page), before);
});

test("a file is opened or refused with the cause, and a link holds the pattern and its rule", async (t) => {
  const [page, { context }] = await atPlayground(t);
  const choose = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "mine.rle", mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose("x = 3, y = 3\nbo$2?o$3o!");
  await page.getByText("means nothing in RLE").waitFor();
  await choose("x = 1, y = 1\no!\nx = 1, y = 1\no!");
  await page.getByText("In mine.rle, line 3: a second pattern starts here").waitFor();
  await choose("x = 3, y = 3\nbo$2bo$3o!");
  await shows(page, "generation 0, population 5");
  await page.getByLabel("Rule", { exact: true }).fill("HighLife");
  await click(page, "Set");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await click(page, "Copy a link");
  const friend = await context.newPage();
  await friend.goto(await page.locator("textarea").inputValue());
  await shows(friend, "generation 0, population 5");
  assert.match(await saved(friend), /rule = B36\/S23\s+bo\$2bo\$3o!/);
  await click(friend, "Step");
  await shows(friend, "generation 1, population 5");
  await friend.waitForTimeout(500);
  assert.match(friend.url(), /#playground\//, "watching a link keeps nothing");
  await click(friend, "Back");
  await keys(friend, "ArrowDown ArrowDown ArrowDown Enter");
  await friend.waitForURL(/#playground$/);
  await friend.reload();
  await shows(friend, "generation 0, population 6");
  for (const [name, start] of [
    ["PNG", "PNG"],
    ["GIF", "GIF89a"],
  ]) {
    assert.ok((await downloaded(friend, control(friend, name))).subarray(0, 6).includes(start));
  }
});

/** The cells from the left of the window to 400 pixels further right. */
async function cellsAcross(page) {
  const columnAt = async (x) => {
    await page.mouse.move(x, 300);
    // The label is written with the answer to an order.
    const [generation] = (await page.locator(".status strong").innerText()).match(/\d+/);
    await keys(page, "n");
    await shows(page, `generation ${Number(generation) + 1}, population 0`);
    return Number((await page.getByRole("grid").getAttribute("aria-label")).match(/column (.*)/)[1]);
  };
  return -(await columnAt(100)) + (await columnAt(500));
}

test("the wheel and a pinch zoom, and a pinch draws nothing", async (t) => {
  const [page] = await atPlayground(t, { hasTouch: true });
  await click(page, "Clear");
  await shows(page, "generation 0, population 0");
  const atFirst = await cellsAcross(page);
  await page.mouse.wheel(0, 600);
  assert.ok(Math.abs((await cellsAcross(page)) - 4 * atFirst) <= 4);
  await touch(
    page,
    [
      [300, 300],
      [400, 300],
    ],
    [
      [250, 300],
      [450, 300],
    ],
    [
      [150, 300],
      [550, 300],
    ],
  );
  assert.match(await saved(page), /x = 0, y = 0/);
  assert.ok(Math.abs((await cellsAcross(page)) - atFirst) <= 2);
  await touch(page, [[300, 300]], [[300 + 5 * 14, 300]]);
  await page.getByText("population 6").waitFor();
});

test("a pattern is dropped, copied, pasted, and still there after a reload", async (t) => {
  const [page] = await atPlayground(t);
  await drop(page.getByRole("grid"), "row.cells", "OOO");
  await shows(page, "generation 0, population 3");
  await keys(page, "Control+c");
  await page.getByText("is on the clipboard").waitFor();
  await keys(page, "ArrowDown ArrowDown Control+v");
  await control(page, "Turn").waitFor();
  await keys(page, "Enter");
  await shows(page, "generation 0, population 6");
  await page.waitForFunction(() => localStorage.getItem("life.playground")?.includes("y = 3"));
  await page.reload();
  await shows(page, "generation 0, population 6");
});

test("advice names the playground's controls, and a link says what it leaves out", async (t) => {
  const [page] = await atPlayground(t);
  await page.getByLabel("Board, rows x columns").fill("3 x 3");
  await click(page, "Resize");
  await page.getByText("It needs at least 9 x 36.").waitFor();
  await page.getByLabel("Cancer").selectOption({ index: 1 });
  await click(page, "Copy a link");
  await page.getByText(/It holds no .*cancer/).waitFor();
});

test("a script opens the playground and the duel, and its variables are there afterwards", async (t) => {
  const page = await (await newVisitor(t)).open("#prompt");
  await run(page, 'let kept = 7; watch(load("block").after(3));');
  await page.getByText(/generation \d\d, population 4/).waitFor();
  await click(page, "Close");
  await run(page, 'duel().play_against("easy");');
  await page.getByRole("heading", { name: "red 27, blue 27: red to move, turn 1 of 60" }).waitFor();
  await click(page, "Close");
  assert.equal(await run(page, "kept"), "7");
});

test("a duel is played with the keys, the computer answers, and both moves are undone", async (t) => {
  const page = await (await newVisitor(t)).open();
  await page.getByRole("link", { name: "Duel" }).click();
  await page.getByText("Choose a blue cell to kill.").waitFor();
  await page.getByRole("grid").focus();
  for (let index = 0; !(await page.locator(".pointed").innerText()).endsWith("blue"); index++) {
    await page.keyboard.press(index % 12 === 11 ? "ArrowDown" : index % 24 < 12 ? "ArrowRight" : "ArrowLeft");
  }
  await page.keyboard.press("Enter");
  await page.getByText("Now choose an empty cell").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("red to move, turn 3 of 60").waitFor();
  await click(page, "Undo");
  await page.getByText("red to move, turn 1 of 60").waitFor();
});

test("the reference finds a function by its name, and by a word in its help", async (t) => {
  const page = await (await newVisitor(t)).open();
  await click(page, "Reference");
  await page.keyboard.type("census");
  assert.equal(await page.locator("dialog h3").first().innerText(), "census");
  await page.getByLabel("A function, a pattern or any word").fill("apgcode");
  assert.ok((await page.locator("dialog h3").allInnerTexts()).includes("census"));
});

test("a pattern with many states brings its rule, is drawn on in any state, and is read out by state", async (t) => {
  const page = await (await newVisitor(t, { reducedMotion: "reduce" })).open();
  await page.getByRole("link", { name: "Playground" }).click();
  await page.getByText("population 36").waitFor();
  await page.getByLabel("Library").selectOption("Wireworld clock");
  await control(page, "Open").click();
  await page.getByText("population 6").waitFor();
  await control(page, "Clear").click();
  await page.getByRole("combobox", { name: "Draw" }).selectOption("in state 3 (wire)");
  await page.locator("canvas").first().click();
  await page.getByText("population 1").waitFor();
  assert.match(String(await downloaded(page, control(page, "RLE"))), /rule = WireWorld\nC!/);

  await page.getByRole("link", { name: "Prompt" }).click();
  await run(page, 'parse("O").with_rule(make_rule(3, |cell, around| 2 * around.west % 3)).after(1)');
  await page.locator(".results canvas").click();
  await page.getByText("is in state 2, with no live neighbours").waitFor();
});

test("a rule file that is opened outlasts a reload, and scripts can use it", async (t) => {
  const page = await (await newVisitor(t, { reducedMotion: "reduce" })).open();
  await page.getByRole("link", { name: "Playground" }).click();
  await page.getByText("population 36").waitFor();
  const rule = "@RULE Still\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n2,2,2,2,2,1\n";
  await drop(page.getByRole("grid"), "Still.rule", rule);
  await page.getByRole("combobox", { name: "Draw" }).waitFor();
  await drop(page.getByRole("grid"), "row.rle", "x = 3, y = 1, rule = Still\nABA!");
  await page.getByText(/population 3\b/).waitFor();
  await page.waitForFunction(() => Object.values(localStorage).some((value) => value.includes("ABA!")));
  await page.reload();
  await page.getByText(/population 3\b/).waitFor();
  await page.getByRole("link", { name: "Prompt" }).click();
  assert.equal(await run(page, 'load("row.rle").after(5).population_of(2)'), "1");
});
