// What a reader sees first, and what the page holds at all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOSTS, SIGNATURES } from "./incident.js";
import { INCIDENT, isInSight, open, overlap, PHONE, replay, visibleTexts } from "./reader.js";

const TITLES = ["Disk sda has failed", "A fan stopped", "A flag is old"];

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`the first screen of a ${screen} has the verdict, the chain, the facts and the command`, async (t) => {
    const page = await open(t, INCIDENT.address, { ...options, permissions: ["clipboard-read", "clipboard-write"] });
    assert.equal(await page.textContent("h1"), "Failing: Disk sda has failed, on 30 hosts.");
    const chain = await page.$$eval("#chain li", (all) =>
      all.map((each) => [each.textContent, each.offsetLeft - all[0].offsetLeft]),
    );
    assert.deepEqual(chain, [
      ["Disk sda has failed", 0],
      ["etcd is slow", 20],
      ["A lease was lost", 40],
    ]);
    for (const part of ["h1", "#chain li", ".facts dd", ".command button"])
      assert.ok(await isInSight(page.locator(part).last()), part);
    await page.click(".command button");
    await page.getByText("Copied").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "smartctl -a /dev/sda");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
    assert.equal(await overlap(page, ".tick"), false);
  });
}

test("the problems are told in the report's order, with and without scripts", async (t) => {
  assert.deepEqual(
    INCIDENT.json.problems.map((each) => each.signature),
    ["disk", "fan", "notice"],
  );
  const page = await open(t, INCIDENT.address);
  assert.deepEqual(await page.locator(".part:not(.near-misses) h3").allTextContents(), TITLES);

  const plain = await open(t, INCIDENT.address, { javaScriptEnabled: false });
  assert.deepEqual(await plain.locator(".card h3").allTextContents(), TITLES);
  const text = await plain.innerText("body");
  for (const part of [
    "Failing: Disk sda",
    "The controller has given up",
    "replace the disk",
    `seen by ${HOSTS[0]}`,
    "A lease was lost",
  ]) {
    assert.ok(text.includes(part), part);
  }
});

test("a file's whole name can be copied, and the sender's folders are nowhere", async (t) => {
  const page = await open(t, INCIDENT.address, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByLabel("Copy the file name").first().click();
  await page.getByText("Copied").waitFor();
  const name = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(name.replace(/:\d+$/, ""), `bundle/nodes/${HOSTS[0]}/journal.log`);
  assert.ok(!INCIDENT.html.includes("senders-folder"));
});

test("a healthy cluster's page has nothing to do and nothing to filter", async (t) => {
  const page = await open(t, replay({ "a.log": "2026-03-02T10:00:00Z n1 kernel: all is well\n" }).address);
  assert.deepEqual(await visibleTexts(page, "h1, h2, form"), ["No known failure found.", "What was read"]);
});

test("a log with no times has its problems but no timeline", async (t) => {
  const page = await open(t, replay({ "a.log": "disk sdc has failed\n" }).address);
  assert.deepEqual(await visibleTexts(page, ".card h3, .card pre, #timeline, #range"), [
    "Disk sdc has failed",
    "disk sdc has failed",
  ]);
});

test("markup in any field stays text", async (t) => {
  const markup = "\"'></script><!--<script><img/src=x/onerror=alert(1)>&amp;";
  const fields = {
    title: `${markup} {disk}`,
    cause: markup,
    remedy: `Run \`${markup}\``,
    fixed_in: markup,
    references: ["javascript:alert(1)", markup],
  };
  const entry = (MESSAGE) =>
    `${JSON.stringify({ __REALTIME_TIMESTAMP: "1772445600000000", _HOSTNAME: markup, SYSLOG_IDENTIFIER: markup, PRIORITY: "3", MESSAGE })}\n`;
  const logs = { "<img src=x>.log": [`ERROR ${markup}`, `disk ${markup} has failed`, markup].map(entry).join("") };
  const { address } = replay(logs, [{ ...SIGNATURES[0], explains: [], ...fields }], "--unknown");
  for (const javaScriptEnabled of [true, false]) {
    const page = await open(t, `${address}#?text=${encodeURIComponent("<img")}`, { javaScriptEnabled });
    assert.equal(await page.locator("img, [onerror], [href^=javascript]").count(), 0);
    assert.equal(await page.locator("script").count(), 2);
    for (const part of ["h1", ".command code", ".facts", ".card h3", ".card dl", ".card pre"]) {
      assert.ok((await page.locator(part).first().textContent()).includes(markup), part);
    }
    assert.ok((await page.locator(".card .file").first().textContent()).includes("<img src=x>.log"));
  }
});
