// The timeline: a row for each problem and symptom, in the order in which they began, that opens to a row for each host.

import { linkTo } from "./address.js";
import { barsFor, joinBars, makeAxis, stackBars } from "./axis.js";
import { element, fill, markHits } from "./dom.js";
import { compareHosts, shortHost } from "./hosts.js";
import { anchorOf, currentOf, episodesOf, isLive, isNearMiss, PARTS, spanOf, wholeSpan, worstOf } from "./report.js";
import { startDragging, startRoving } from "./timeline-input.js";
import { counted, distinct, dotted, spanText } from "./words.js";

/** As in the styles. */
export const narrowScreen = matchMedia("screen and (max-width: 720px)");

/** What is over starts folded if it has more rows than this, so that it does not push what is going on out of sight. */
const FEW_ROWS = 8;
/** A longer chain is folded after this many rows, like the one at the top of the page. */
const LISTED_STEPS = 6;
/** How many of the narrowest bars fit in one that has room for one fact, and for two. */
const ROOM_FOR_FACTS = [8, 17];

/** What the reader has opened or closed stays so when the filter changes. */
const openRows = new Set();
const openChains = new Set();
const chosenParts = new Map();

export function showTimeline(view) {
  const problems = view.problems.filter((problem) => !isNearMiss(problem));
  document.getElementById("timeline").hidden = !wholeSpan || problems.length === 0;
  if (!wholeSpan) return fill(document.getElementById("charts"));
  const axis = makeAxis(view.filter, wholeSpan, narrowScreen.matches);
  const parts = PARTS.map((part) => ({
    ...part,
    problems: problems.filter((each) => part.standings.includes(each.standing)),
  }));
  const charts = parts
    .filter((part) => part.problems.length > 0)
    .map((part, at) => chartPart(part, at === 0, { ...view, axis }));
  markHits(fill(document.getElementById("charts"), charts), view.pattern);
  fill(document.getElementById("zoom"), zoomLink(problems[0], view.filter));
}

function zoomLink(first, filter) {
  const link = (label, range) => element("a", { class: "button", href: linkTo("", { ...filter, ...range }) }, label);
  if (filter.from !== null || filter.to !== null) return link("Show all times", { from: null, to: null });
  const span = first && first.standing !== "harmless" && spanOf(currentOf(episodesOf(first)));
  if (!span || span.last - span.first >= (wholeSpan.last - wholeSpan.first) * 0.7) return null;
  const margin = Math.ceil(Math.max(5, (span.last - span.first) / 10));
  return link(`Zoom to problem ${first.number}`, { from: span.first - margin, to: span.last + margin });
}

function chartPart({ title, isMinor, problems }, isFirst, view) {
  const start = (problem) => spanOf(episodesOf(problem))?.first ?? Number.MAX_VALUE;
  const rows = problems.sort((one, other) => start(one) - start(other)).flatMap((problem) => chainRows(problem, view));
  const ticks = view.axis.ticks.map(({ left, lines }) =>
    element(
      "span",
      { class: "tick", style: `left:${left}%` },
      lines.map((line) => element("span", {}, line)),
    ),
  );
  const grid = view.axis.ticks.map(({ left }) => element("span", { style: `left:${left}%` }));
  const chart = element(
    "div",
    { class: "chart", role: "group", "aria-label": `${title}. The arrow keys move between rows and bars.` },
    element("div", { class: "grid" }, grid),
    element("div", { class: "axis" }, element("div", { class: "track" }, ticks)),
    rows,
  );
  startDragging(chart, view.axis);
  startRoving(chart);
  const summary = element("summary", {}, title, " ", element("small", {}, problems.length));
  const isOpen = chosenParts.get(title) ?? ((isFirst || rows.length <= FEW_ROWS) && (!isMinor || view.isFiltered));
  const part = element("details", { class: "panel", open: isOpen }, summary, chart);
  summary.addEventListener("click", () => chosenParts.set(title, !part.open));
  return part;
}

function chainRows(problem, view) {
  const { anchor } = problem.chain[0];
  const rows = problem.chain.map((step) => stepRows(step, problem, view));
  if (rows.length <= LISTED_STEPS + 1 || openChains.has(anchor)) return rows;
  const folded = rows.splice(LISTED_STEPS);
  const button = element("button", { type: "button", class: "link" }, counted(folded.length, "more symptom"));
  const row = element("div", { class: "row effect" }, element("div", { class: "label", style: "--depth:1" }, button));
  button.addEventListener("click", () => {
    openChains.add(anchor);
    row.replaceWith(...folded.flat());
    folded[0][0].querySelector("a").focus();
  });
  return [...rows, row];
}

function stepRows(step, problem, view) {
  const { episodes, anchor, depth } = step;
  const opener = element("button", {
    type: "button",
    class: "opener",
    "aria-label": `Hosts of: ${step.title}`,
    disabled: episodes.length === 0,
  });
  const label = element(
    "div",
    { class: "label", style: `--depth:${view.isFiltered ? Math.min(depth, 1) : depth}` },
    opener,
    depth === 0 && element("span", { class: "number" }, problem.number),
    element("a", { class: "searched", href: linkTo(anchor, view.filter), title: step.title }, step.title),
  );
  // What has ended is never joined with what goes on, since a bar has only one look.
  const alike = [episodes.filter(isLive), episodes.filter((each) => !isLive(each))];
  const bars = alike.flatMap((some) => joinBars(barsFor(some, view.axis)));
  const hostRows = element("div", { class: "hosts" });
  const showHosts = () => {
    const isOpen = openRows.has(anchor);
    const names = isOpen ? [...new Set(episodes.map((each) => each.host))].sort(compareHosts) : [];
    opener.setAttribute("aria-expanded", isOpen);
    fill(
      hostRows,
      names.map((host) => hostRow(host, step, view)),
    );
  };
  opener.addEventListener("click", () => {
    if (!openRows.delete(anchor)) openRows.add(anchor);
    showHosts();
  });
  showHosts();
  return [
    element("div", { class: `row ${depth === 0 ? "cause" : "effect"}` }, label, track(bars, step, view)),
    hostRows,
  ];
}

function hostRow(host, step, view) {
  const bars = barsFor(
    step.episodes.filter((episode) => episode.host === host),
    view.axis,
  );
  const label = element(
    "div",
    { class: "label", style: `--depth:${step.depth}`, title: host },
    element("span", {}, shortHost(host)),
  );
  return element("div", { class: "row host" }, label, track(bars, step, view, true));
}

function track(bars, step, view, isOfHost) {
  const stacked = stackBars(bars);
  const lanes = Math.max(0, ...stacked.map((bar) => bar.lane)) + 1;
  const why = step.episodes.length === 0 ? "outside the filter" : "its log has no times";
  const content =
    bars.length > 0 ? stacked.map((bar) => barLink(bar, step, view, isOfHost)) : element("small", {}, why);
  return element("div", { class: "track", style: `--lanes:${lanes}` }, content);
}

/** A bar of one episode leads to that episode, and a bar of several to the finding that lists them. */
function barLink({ left, right, lane, episodes }, step, { filter, axis }, isOfHost) {
  const [only] = episodes.length === 1 ? episodes : [];
  const names = distinct(episodes.map((each) => each.host));
  const where = names.length > 1 ? counted(names.length, "host") : names[0];
  const extent = only ? counted(only.count, "message") : counted(episodes.length, "episode");
  const description = dotted(
    only?.title ?? step.title,
    where,
    only?.hits,
    spanText(spanOf(episodes)),
    extent,
    only?.status,
  );
  const facts = [isOfHost ? only.hits : names.length === 1 ? shortHost(where) : where, extent].filter(Boolean);
  const words = dotted(...facts.filter((_, at) => right - left >= ROOM_FOR_FACTS[at] * axis.leastWidth));
  const attributes = {
    class: `bar ${worstOf(episodes)} ${episodes[0].standing}`,
    href: linkTo(only ? anchorOf(only) : step.anchor, filter),
    style: `left:${left}%;width:${right - left}%;--lane:${lane}`,
    title: description,
    "aria-label": description,
    draggable: "false",
    tabindex: "-1",
  };
  return element("a", attributes, words && element("span", {}, words));
}
