// The timeline's bars, links into the page, and the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOSTS } from "./incident.js";
import { INCIDENT, isInSight, navigate, open, overlap, PHONE, replay, visibleTexts } from "./reader.js";

const findingOn = (signature, host) =>
  INCIDENT.json.findings.find((each) => each.signature === signature && each.host === host);

test("every bar lies in the open and leads to its own episode or finding", async (t) => {
  // A small window is quicker to paint after each jump.
  const page = await open(t, INCIDENT.address, { viewport: { width: 900, height: 560 } });
  await page.click("#charts details:not([open]) summary");
  for (const opener of await page.locator(".opener").all()) await opener.click();
  assert.equal(await overlap(page, ".bar"), false);
  assert.deepEqual((await visibleTexts(page, ".row.host .label")).slice(0, 4), [
    "worker-1",
    "worker-2",
    "worker-3",
    "worker-4",
  ]);

  const reached = new Set();
  for (const bar of await page.$$(".bar")) {
    // Playwright's own click waits for several frames, which is slow for this many bars.
    const { x, y, row, host } = await bar.evaluate((each) => {
      history.replaceState(null, "", "#?");
      each.scrollIntoView({ block: "center" });
      const { left, top, width, height } = each.getBoundingClientRect();
      const own = each.closest(".row");
      const row = (own.closest(".hosts")?.previousElementSibling ?? own).querySelector(".label a").textContent;
      const followed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      Object.assign(window, { followed });
      return { x: left + width / 2, y: top + height / 2, row, host: own.querySelector(".label").title };
    });
    await page.mouse.click(x, y);
    const seen = await page.evaluate(async () => {
      await window.followed;
      const target = document.querySelector(".target");
      const { top } = target.getBoundingClientRect();
      const isShown = target.querySelector("pre").checkVisibility() && top >= 0 && top < innerHeight;
      return {
        id: target.id,
        isShown,
        title: target.closest(".step").querySelector(".title").textContent,
        log: target.querySelector("pre .searched").textContent,
      };
    });
    assert.deepEqual([seen.title, seen.isShown], [row, true], seen.id);
    if (!host) continue;
    const finding = INCIDENT.json.findings.find((each) => `episode-${each.id}` === seen.id);
    assert.equal(finding.host, host);
    assert.ok(
      finding.evidence.some((each) => each.text === seen.log),
      seen.log,
    );
    reached.add(finding.id);
  }
  assert.equal(reached.size, INCIDENT.json.findings.length);
});

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`on a ${screen}, a link to a problem, symptom or episode arrives open and uncovered`, async (t) => {
    const page = await open(t, "about:blank", options);
    const targets = {
      "problem-notice": "Leave it.",
      "problem-disk/slow-etcd": "Its log cannot be flushed.",
      [`episode-${findingOn("slow-etcd", HOSTS[24]).id}`]: `etcdctl endpoint status on ${HOSTS[24]}`,
      "near-miss-hiccup": "the link went down",
    };
    for (const [target, words] of Object.entries(targets)) {
      // With a new query the page is loaded afresh, as it is for whoever was sent the link.
      await page.goto(`${INCIDENT.address}?${target}#${target}`);
      const opened = page.locator(`[id="${target}"]`);
      assert.ok((await opened.innerText()).includes(words), target);
      assert.ok(await isInSight(opened.locator("summary").first()), target);
    }
  });
}

test("a long chain is folded in the timeline, and opens to bars that lead to their symptoms", async (t) => {
  const effects = Array.from({ length: 9 }, (_, at) => ({ id: `effect-${at}`, match: `effect ${at} is here` }));
  const cause = { id: "cause", severity: "error", match: "the cause is here", explains: effects.map(({ id }) => id) };
  const log = [cause, ...effects].map(({ match }, at) => `2026-03-02T10:00:0${at}Z n1 kernel: ${match}\n`).join("");
  const page = await open(t, replay({ "a.log": log }, [cause, ...effects]).address);
  assert.equal(await page.locator(".bar").count(), 6);
  await page.getByRole("button", { name: "4 more symptoms" }).click();
  await navigate(page, () => page.locator(".bar").nth(9).click());
  assert.deepEqual(await visibleTexts(page, ".target pre .searched"), ["effect 8 is here"]);
});

test("a link opens its target again after it was closed", async (t) => {
  const page = await open(t, INCIDENT.address);
  const link = page.locator("#chain a").last();
  await navigate(page, () => link.click());
  await page.click(".target > summary");
  await link.click();
  assert.deepEqual(await visibleTexts(page, ".target[open] .title"), ["A lease was lost"]);
});

test("the keyboard reaches the first problem in a few stops, and any bar by the arrows", async (t) => {
  const page = await open(t, INCIDENT.address);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const isAt = (selector) => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
  let stops = 0;
  for (; !(await isAt("#problem-disk > summary")); stops++) {
    assert.ok(stops < 25, "too many stops before the first problem");
    await press("Tab");
  }

  await page.reload();
  await press("Tab", "Enter", "Tab", "Tab");
  assert.ok(await isAt("#problem-disk > summary"));

  await page.focus("#charts summary");
  await press("Tab", "Enter", "ArrowDown", "ArrowDown");
  await navigate(page, () => press("Enter"));
  assert.ok(await isAt(`[id="episode-${findingOn("disk", HOSTS[1]).id}"][open] > summary`));
});
