import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { control, downloaded, drop, inTerminal, newVisitor, temporaryFolder, write } from "./support.mjs";

async function atShelf(t) {
  const visitor = await newVisitor(t);
  const page = await visitor.open();
  await page.getByRole("link", { name: "Notebooks" }).click();
  return [page, visitor];
}

async function opened(t, ...cells) {
  const [page, visitor] = await atShelf(t);
  const buffer = Buffer.from(cells.map((code) => `// %%\n${code}\n`).join("\n"));
  await page.locator("input[type=file]").setInputFiles({ name: "mine.rhai", mimeType: "text/plain", buffer });
  await page.locator(".cell").first().waitFor();
  return [page, visitor];
}

function idle(page) {
  return page.locator('.cells[aria-busy="false"]').waitFor();
}

async function keys(page, names) {
  for (const key of names.split(" ")) {
    await page.keyboard.press(key);
    await idle(page);
  }
}

async function runAll(page) {
  await control(page, "Run all").click();
  await idle(page);
}

function shown(page) {
  return page.locator(".cell .results").allInnerTexts();
}

function states(page, wanted) {
  return page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll(".cell")].map((cell) => cell.dataset.state).join(" ") === wanted,
    wanted,
  );
}

test("a changed cell is marked, and runs with those after it but not those before", async (t) => {
  const [page] = await opened(t, "let n = 1; sleep(0.3); print(`slow`);", "n += 1; n", "n * 10");
  await states(page, "new new new");
  await runAll(page);
  await page
    .locator(".cell .results")
    .first()
    .evaluate((results) => results.replaceChildren("untouched"));
  await write(page, "n += 2; n", 1);
  await states(page, "fresh stale stale");
  await keys(page, "Control+Enter");
  assert.deepEqual(await shown(page), ["untouched", "3", "30"]);

  await write(page, "n += 5; loop {}", 1);
  await page.keyboard.press("Control+Enter");
  await control(page.locator(".cell").nth(1), "Stop").click();
  await states(page, "fresh failed stale");
  await write(page, "n + oops", 1);
  await keys(page, "Control+Enter");
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "oops");
  await page.getByRole("link", { name: "Playground" }).click();
  await page.goBack();
  await write(page, "n", 1);
  await keys(page, "Control+Enter");
  assert.deepEqual(await shown(page), ["untouched", "1", "10"]);
  await control(page, "Restart").click();
  await idle(page);
  assert.deepEqual(await shown(page), ["slow", "1", "10"]);
});

test("a change during a run is marked at once, and running it stops what is out of date", async (t) => {
  const [page] = await opened(t, "let n = 1;", "n", "while n == 1 {}; n");
  await control(page, "Run all").click();
  await states(page, "fresh fresh running");
  await write(page, "let n = 2;", 0);
  await states(page, "stale stale running");
  await keys(page, "Control+Enter");
  assert.deepEqual(await shown(page), ["", "2", "2"]);
});

test("an error in an earlier cell is pointed to, and a deleted cell and a large file outlast a reload", async (t) => {
  const [page] = await opened(t, "fn f() { oops }", "f()", 'read_file("big.txt").len()');
  await drop(page.locator(".cells"), "big.txt", "x".repeat(6_000_000));
  await control(page, "Close").click();
  await control(page, "Run").last().click();
  await control(page, "Show me").click();
  assert.match((await shown(page))[1], /an earlier cell, line 1/);
  await keys(page, "d d");
  await page.reload();
  await control(page, "Undo delete").click();
  await write(page, "fn f() { 7 }", 0);
  await runAll(page);
  assert.deepEqual(await shown(page), ["", "7", "6000000"]);
});

test("a file that is dropped again makes what read it stale", async (t) => {
  const [page] = await opened(t, "let n = 1;", 'table(read_csv("data.csv"))');
  for (const value of ["0,5", "0,7"]) {
    await drop(page.locator(".cells"), "data.csv", `z;a\n${value};<b>x</b>`);
    await control(page, "Close").click();
    await states(page, value === "0,5" ? "new new" : "fresh stale");
    await runAll(page);
    assert.deepEqual(await page.locator(".data :is(th, td)").allInnerTexts(), [
      "z",
      "a",
      value.replace(",", "."),
      "<b>x</b>",
    ]);
  }
});

test("cells are added, moved, deleted and brought back with Jupyter's keys", async (t) => {
  const [page] = await opened(t, "let n = 1;");
  await page.getByLabel("Code editor").focus();
  await keys(page, "Shift+Enter");
  await page.keyboard.type("n += 1;");
  await keys(page, "Alt+Enter");
  await page.keyboard.type("n * 10");
  await keys(page, "Control+Enter Escape Control+Shift+ArrowUp");
  await states(page, "fresh stale stale");
  await keys(page, "Control+Enter");
  assert.deepEqual(await shown(page), ["", "10", ""]);
  await keys(page, "k d d");
  assert.equal(await page.locator(".cell").count(), 2);
  await keys(page, "z a m Enter");
  await page.keyboard.type("# <i>Title</i>");
  await keys(page, "Shift+Enter");
  await page.getByRole("heading", { name: "<i>Title</i>" }).waitFor();
  assert.equal(
    String(await downloaded(page, control(page, "Download"))),
    "// %% [markdown]\n// # <i>Title</i>\n\n// %%\nlet n = 1;\n\n// %%\nn * 10\n\n// %%\nn += 1;\n",
  );
});

test("notebooks are kept as they are typed, in two tabs too, and a deleted one comes back", async (t) => {
  const [page, { context }] = await opened(t, "1");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator(".cell").waitFor();
  await write(page, "half typed `", 0);
  await other.getByText("half typed").waitFor();
  await other.getByLabel("The notebook's name").fill("Ours");
  await page.waitForFunction(() => document.querySelector(".notebook input").value === "Ours");
  await page.reload();
  assert.equal(await page.getByLabel("Code editor").innerText(), "half typed `");
  await page.getByRole("link", { name: "Notebooks" }).click();
  await control(page, "New notebook").click();
  await page.locator(".cell").first().waitFor();
  await page.getByRole("link", { name: "Notebooks" }).click();
  await control(page, "Delete Ours").click();
  assert.deepEqual(await page.locator(".shelf li a").allInnerTexts(), ["My notebook"]);
  await control(page, "Undo").click();
  assert.deepEqual(await page.locator(".shelf li a").allInnerTexts(), ["Ours", "My notebook"]);
});

test("the example downloads as it is written, and exports the same page as the terminal", async (t) => {
  const [page] = await atShelf(t);
  await control(page, "lifespan").click();
  const script = await readFile(new URL("../../scripts/lifespan.rhai", import.meta.url), "utf8");
  assert.equal(String(await downloaded(page, control(page, "Download"))), script);

  const folder = await temporaryFolder(t);
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  await drop(page.locator(".cells"), "mine.svg", picture);
  await control(page, "Close").click();
  await control(page, "Add text").click();
  await page.keyboard.type("![mine](mine.svg)");
  await keys(page, "Control+Enter");
  await page.getByAltText("mine").waitFor();
  await writeFile(join(folder, "mine.svg"), picture);
  await writeFile(join(folder, "n.rhai"), await downloaded(page, control(page, "Download")));
  await control(page, "Export").click();
  for (const options of [[], ["--hide-code"]]) {
    await page.getByLabel("Hide the code").setChecked(options.length > 0);
    const exported = String(await downloaded(page, control(page, "Download the page")));
    inTerminal(folder, "export", "n.rhai", "-o", "n.html", ...options);
    assert.equal(exported, await readFile(join(folder, "n.html"), "utf8"));
  }
  assert.equal(await page.locator(".cell .plot svg").count(), 3);
});
