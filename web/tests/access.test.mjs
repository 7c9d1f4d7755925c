import assert from "node:assert/strict";
import { test } from "node:test";
import { advanceTo, audit, control, newVisitor, predict, press, run, settled, write } from "./support.mjs";

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 1366],
  ["light", 390],
]) {
  test(`no screen has a serious fault in ${colorScheme} at ${width} pixels`, async (t) => {
    const options = { colorScheme, viewport: { width, height: 768 }, reducedMotion: "reduce" };
    const page = await (await newVisitor(t, options)).open();
    await audit(page);
    await control(page, "For teachers: a copy for your class").click();
    await audit(page);
    await page.keyboard.press("Escape");
    await page.getByText("Start the first lesson").click();
    await settled(page);
    await run(page, 'plot([1, 2]); print(load("block").census()); 1 / 3 + oops');
    await audit(page);
    await advanceTo(page, "Check");
    for (const answer of ["3", "4"]) {
      await predict(page, answer);
      await audit(page);
    }
    await advanceTo(page, "Draw");
    await press(page, "Check");
    await audit(page);
    for (const dialog of ["Files", "Hand in", "Reference"]) {
      await control(page, dialog).click();
      await audit(page);
      await page.keyboard.press("Escape");
    }
    await page.getByRole("link", { name: "Notebooks" }).click();
    await control(page, "New notebook").waitFor();
    await audit(page);
    await control(page, "New notebook").click();
    await control(page, "Run all").click();
    await page.locator('[data-state="fresh"]').waitFor();
    await write(page, "table([#{ a: 1 }]); 1");
    await page.getByText("Out of date").waitFor();
    await audit(page);
    for (const [name, ready] of [
      ["Playground", "population 36"],
      ["Duel", "to kill."],
    ]) {
      await page.getByRole("link", { name }).click();
      await page.getByText(ready).waitFor();
      await audit(page);
    }
  });
}

test("a screen reader is taken to each new page's first words, and told of a step by hand", async (t) => {
  const page = await (await newVisitor(t, { reducedMotion: "reduce" })).open("#lesson/1");
  await control(page, "Step").click();
  assert.match(await page.locator('figcaption [aria-live="polite"]').innerText(), /^generation 1,/);
  await page.getByRole("grid", { name: /^generation 1, 5 live cells/ }).waitFor();
  await press(page, "Continue");
  assert.match(await page.locator("p:focus").innerText(), /^The Game of Life was invented/);
});
