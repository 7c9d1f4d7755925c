import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  advanceTo,
  control,
  downloaded,
  newVisitor,
  predict,
  press,
  results,
  run,
  settled,
  write,
} from "./support.mjs";

async function passFirstTask(page, answer) {
  await advanceTo(page, "Check");
  await predict(page, answer);
  assert.match(await results(page), /Passed/);
}

test("Run counts though it is pressed the moment that the prompt appears", async (t) => {
  const page = await (await newVisitor(t)).open();
  await page.evaluate(() => {
    addEventListener("hashchange", () => document.querySelector(".bench .primary").click());
    location.hash = "#prompt";
  });
  await page.locator(".results canvas").waitFor();
});

test("Stop ends a loop and keeps the earlier variables", async (t) => {
  const page = await (await newVisitor(t)).open("#prompt");
  await run(
    page,
    'let kept = soup(9, 9, 0.5, 1).after(7); let r = rng(1); r.int(1, 9); write_file("a.txt", "A");',
  );
  for (const endless of ["kept = 0; loop { print(1); }", "sleep(1000)"]) {
    await write(page, endless);
    await control(page, "Run").click();
    await press(page, "Stop");
    assert.match(await results(page), /Stopped/);
    assert.equal(await run(page, 'print(read_file("a.txt") + kept.generation)'), "A7");
  }
});

test("two tabs and a reload lose nothing", async (t) => {
  const { open } = await newVisitor(t);
  const [first, second] = [await open("#lesson/1"), await open("#lesson/2")];
  await advanceTo(second, "Check");
  await passFirstTask(first, "4");
  await press(second, "Skip");
  await advanceTo(second, "Check");
  await write(second, "fn survives(n) { n == 2 || n == 3 }");
  await press(second, "Check", "Continue");
  await write(second, "half typed");
  await second.reload();
  await settled(second);
  assert.equal(await second.getByLabel("Code editor").innerText(), "half typed");
  await first.getByRole("link", { name: "Lessons" }).click();
  assert.equal((await first.locator(".cards").innerText()).match(/1 of \d passed/g).length, 2);
});

test("Stop does not repeat a slow run", async (t) => {
  const page = await (await newVisitor(t)).open("#prompt");
  await run(page, "let start = timestamp(); sleep(0.5); let took = start.elapsed;");
  const before = await run(page, "let more = took * 1e6; more");
  for (let turn = 0; turn < 2; turn++) {
    await write(page, "more = 0; loop {}");
    await control(page, "Run").click();
    await press(page, "Stop");
    assert.equal(await run(page, "if start.elapsed > took { more }"), before);
  }
});

test("a panic in the core gives a message and a working page", async (t) => {
  const { context, open } = await newVisitor(t);
  // No script is known to cause one, so a request is swapped for one that divides by zero.
  await context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const request = JSON.stringify({
      type: "play",
      order: { order: "tick" },
      sight: { area: [0, 0, 1, 1], scale: 0 },
    });
    Worker.prototype.postMessage = function (job) {
      post.call(this, job.request?.includes('"text":"panic"') ? { ...job, request } : job);
    };
  });
  const page = await open("#prompt");
  await run(page, "let kept = 7;");
  const logged = page.waitForEvent("console", (message) => message.text().includes("panicked"));
  assert.match(await run(page, "panic"), /could not be carried out/);
  await logged;
  assert.equal(await run(page, "kept"), "7");
});

test("endless recursion and running out of memory give a message and a working page", async (t) => {
  const page = await (await newVisitor(t)).open("#prompt");
  await run(page, "let kept = 7;");
  for (const [code, message] of [
    ["fn f(n) { f(n + 1) } f(0)", /Error: .*(deep|itself|calls)/],
    ["fn f(n) { [n].map(|x| [x].map(|y| if true { (((f(y + 1)))) })) } f(0)", /deep|itself|calls/],
    ['let s = "x"; loop { s += s; }', /memory/],
    ["let a = []; for i in 0..150000 { a = [take(a)]; } a == a", /deep|inside each other/],
    ["board(4294967297, 3)", /Error/],
  ]) {
    assert.match(await run(page, code), message);
    assert.equal(await run(page, "kept"), "7");
  }
});

test("a report is resumed from elsewhere, and so is a terminal's progress", async (t) => {
  const school = await (await newVisitor(t)).open("#lesson/1");
  await passFirstTask(school, "4");
  await control(school, "Hand in").click();
  await school.getByLabel("Your name").fill("<b>A</b>");
  const report = await downloaded(school, control(school, "Download report"));
  assert.match(String(report), /Name: &lt;b&gt;A[\s\S]*1 of 6 passed/);

  const home = await (await newVisitor(t)).open();
  await control(home, "Hand in").click();
  const resume = async (name, buffer, said) => {
    await home.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
    await home.getByRole("status").filter({ hasText: said }).waitFor();
  };
  await resume("essay.txt", Buffer.from("An essay"), "holds no progress");
  await resume("my-work.html", report, "my-work.html has been added");
  assert.match(await home.locator(".card").first().innerText(), /1 of 6 passed/);
  const stored = await readFile(new URL("../../tests/data/progress-version-1.json", import.meta.url));
  await resume("progress.json", stored, "progress.json has been added");
  const merged = JSON.parse(await home.evaluate(() => localStorage.getItem("life.progress")));
  assert.equal(merged.last, JSON.parse(stored).last);
  assert.equal(merged.lessons["first-steps"].tasks["glider-returns"].outcome, "passed");
});

test("where nothing can be stored, the page says so and offers the work as a download", async (t) => {
  const { context, open } = await newVisitor(t);
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const page = await open("#lesson/1");
  await passFirstTask(page, "4");
  await control(page, "Download my work").click();
  assert.match(String(await downloaded(page, control(page, "Download report"))), /1 of 6 passed/);
});

test("markup in what a script shows stays text", async (t) => {
  const page = await (await newVisitor(t)).open("#prompt");
  const text = await run(
    page,
    'let t = "<img src=x id=made>"; print(t); plot([1, 2], #{ title: t }); throw t;',
  );
  assert.equal(await page.locator("#made").count(), 0);
  assert.ok(text.split("<img src=x id=made>").length > 3, text);
});
