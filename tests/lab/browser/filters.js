// Filters, and that the list, the counts, the remedies and the timeline agree on them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOSTS } from "./incident.js";
import { INCIDENT, navigate, open, visibleTexts } from "./reader.js";

const ALL = "2 problems, 1 harmless notice, 45 episodes, 1 near miss";

test("one host, errors only and a word leave one episode, everywhere", async (t) => {
  const page = await open(t, INCIDENT.address);
  assert.equal(await page.textContent("output"), ALL);
  await navigate(page, () => page.selectOption("[name=host]", { label: "worker-25" }));
  assert.ok((await page.innerText("#problem-disk")).includes(`disk sda has failed (seen by ${HOSTS[24]})`));
  assert.deepEqual(await visibleTexts(page, ".chip"), ["critical1", "error1", "warning1", "info1"]);
  await navigate(page, () => page.check("[value=error]"));
  await navigate(page, () => page.fill("[name=text]", "ETCD"));

  const check = async () => {
    assert.equal(
      await page.textContent("output"),
      "1 of 2 problems, 0 of 1 harmless notice, 1 of 45 episodes, 0 of 1 near miss",
    );
    assert.deepEqual(await page.$$eval(".bar", (all) => all.map((each) => each.className)), ["bar error active"]);
    assert.deepEqual(await visibleTexts(page, ".card .badge"), ["error", "error"]);
    const list = await page.innerText("#problems");
    assert.deepEqual([...new Set(list.match(/worker-\d+/g))], ["worker-25"]);
    assert.ok(list.includes(`etcdctl endpoint status on ${HOSTS[24]}`) && !list.includes("smartctl"), list);
    assert.deepEqual(await visibleTexts(page, "pre mark"), ["etcd"]);
  };
  await check();
  await page.reload();
  await check();
  assert.equal(await page.inputValue("[name=host]"), HOSTS[24]);

  await navigate(page, () => page.click(".bar"));
  await check();
  await navigate(page, () => page.click("[name=clear]"));
  assert.equal(await page.textContent("output"), ALL);
  assert.equal(await page.locator("mark, :checked:not(option)").count(), 0);
  await navigate(page, () => page.goBack());
  await check();
});

test("a search is one step of the history, and says when it finds nothing", async (t) => {
  const page = await open(t, INCIDENT.address);
  await page.locator("[name=text]").pressSequentially("no such (thing");
  await page.waitForURL(/thing/);
  await page.getByText("Nothing passes these filters.").waitFor();
  assert.equal(await page.inputValue("[name=text]"), "no such (thing");
  assert.deepEqual(await visibleTexts(page, ".bar, .card"), []);
  await navigate(page, () => page.goBack());
  assert.deepEqual([await page.textContent("output"), await page.inputValue("[name=text]")], [ALL, ""]);
});

test("a range of time can be typed or dragged", async (t) => {
  const page = await open(t, INCIDENT.address);
  const type = async (name, text) => {
    await page.fill(`[name=${name}]`, text);
    await page.keyboard.press("Enter");
  };
  await navigate(page, () => type("from", "10:04"));
  await navigate(page, () => type("to", "2026-03-02 10:08"));
  assert.deepEqual(await visibleTexts(page, ".card h3"), ["A fan stopped"]);
  assert.deepEqual([await page.locator(".bar").count(), await page.locator(".episode").count()], [2, 2]);
  for (const [text, complaint] of [
    ["noon", "Write a time as"],
    ["09:00", "ends before it begins"],
  ]) {
    await type("to", text);
    await page.getByText(complaint).waitFor();
  }

  // The drag begins on a bar, which must not be followed.
  const bar = await page.locator(".bar").first().boundingBox();
  await page.mouse.move(bar.x + 5, bar.y + 5);
  await page.mouse.down();
  await page.mouse.move(bar.x - 60, bar.y + 5, { steps: 3 });
  await navigate(page, () => page.mouse.up());
  assert.match(page.url(), /#\?from=2026-03-02T10:04:\d\d&to=2026-03-02T10:05:0\d$/);
  assert.deepEqual([await page.locator(".bar").count(), await page.locator(".episode").count()], [1, 1]);

  await navigate(page, () => page.getByText("Show all times").click());
  await navigate(page, () => page.getByText("Zoom to problem 1").click());
  assert.deepEqual(await visibleTexts(page, ".card h3"), ["Disk sda has failed"]);
});
