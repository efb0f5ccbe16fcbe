// The list of problems: a card for each, with its symptoms inside.

import { linkTo } from "./address.js";
import { element, fill, markHits } from "./dom.js";
import { evidenceOf, field, proseAt } from "./evidence.js";
import { snippetOf } from "./filter.js";
import { currentOf, episodesOf, isNearMiss, PARTS, report, spanOf, worstOf } from "./report.js";
import { counted, distinct, dotted, listed, spanText } from "./words.js";

/** When a filter leaves no more problems than this, all of them are opened. */
const FEW_PROBLEMS = 3;

export function showProblems(view) {
  const parts = PARTS.map((part) => listPart(part, view)).filter(Boolean);
  const nothing =
    report.problems.length > 0 && element("p", { class: "panel nothing" }, "Nothing passes these filters.");
  markHits(fill(document.getElementById("problems"), parts.length > 0 ? parts : nothing), view.pattern);
}

function listPart({ title, standings, isMinor }, view) {
  const problems = view.problems.filter((problem) => standings.includes(problem.standing));
  if (problems.length === 0) return null;
  const isMisses = isNearMiss(problems[0]);
  const isOpen = !isMinor || (view.isFiltered && (!isMisses || problems[0] === view.problems[0]));
  return element(
    "details",
    { class: `part${isMisses ? " near-misses" : ""}`, open: isOpen },
    element("summary", {}, element("h2", {}, title, " ", element("small", {}, problems.length))),
    isMisses &&
      element("p", { class: "hint" }, "These matched a signature, but stopped before they were enough to matter."),
    problems.map((problem) => card(problem, view)),
  );
}

function card(problem, view) {
  const [cause, ...symptoms] = problem.chain;
  const isCauseShown = cause.episodes.length > 0;
  const current = currentOf(episodesOf(problem));
  // The problem's own standing and grounds may rest on episodes that the filter has taken away.
  const severity = problem.isWhole ? problem.severity : worstOf(current);
  const standing = problem.isWhole || isNearMiss(problem) ? problem.standing : current[0].standing;
  const grounds = problem.isWhole ? problem.grounds : isCauseShown && `It ${cause.episodes[0].status}.`;
  const isFew =
    view.isFiltered && view.problems.filter((each) => !isNearMiss(each)).length <= FEW_PROBLEMS && !isNearMiss(problem);
  const isOpen = isFew || (problem === view.problems[0] && (problem.standing !== "harmless" || view.isFiltered));
  const effects = symptoms.length > 0 && `led to ${counted(symptoms.length, "symptom")}`;
  const extent = isCauseShown
    ? dotted(extentOf(cause), effects)
    : `Outside the filter, but led to ${listed(
        symptoms.map((each) => each.title),
        2,
      )}`;
  const summary = element(
    "summary",
    {},
    element("span", { class: "number" }, !isNearMiss(problem) && problem.number),
    element("h3", { class: "title searched" }, cause.title),
    badges(severity, standing),
    element("span", { class: "extent" }, extent),
    snippet(isCauseShown ? cause : symptoms[0], view),
  );
  const body = element(
    "dl",
    {},
    field("Status", grounds),
    isCauseShown && stepFields(cause, problem.isWhole ? problem.hits : hitsOf(cause), view),
    field(
      "Led to",
      symptoms.map((step, at) => symptomEntry(step, !isCauseShown && at === 0, view)),
    ),
    isCauseShown
      ? sourceFields(cause, view)
      : field("Cause", element("a", { href: `#${cause.anchor}` }, "Show it, without the filters")),
  );
  return element(
    "details",
    { id: cause.anchor, class: `step card ${severity} ${standing ?? "over"}`, open: isOpen },
    summary,
    body,
  );
}

function symptomEntry(step, isOpen, view) {
  const [{ standing }, severity] = [step.episodes[0], worstOf(step.episodes)];
  const summary = element(
    "summary",
    {},
    element("h4", { class: "title searched" }, step.title),
    badges(severity, standing),
    element("span", { class: "extent" }, extentOf(step)),
    snippet(step, view),
  );
  const attributes = {
    id: step.anchor,
    class: `step symptom ${severity} ${standing}`,
    style: `--depth:${view.isFiltered ? 1 : step.depth}`,
    open: isOpen,
  };
  return element(
    "details",
    attributes,
    summary,
    element("dl", {}, stepFields(step, hitsOf(step), view), sourceFields(step, view)),
  );
}

function badges(severity, standing) {
  const word = standing !== "active" && standing && element("span", { class: "standing" }, standing);
  return element("span", { class: "badges" }, word, element("span", { class: "badge" }, severity));
}

/** Shows why a closed card is among the results of a search, if its title does not. */
function snippet(step, { pattern }) {
  return (
    pattern && !pattern.test(step.title) && element("span", { class: "snippet searched" }, snippetOf(step, pattern))
  );
}

function extentOf({ episodes }) {
  const current = currentOf(episodes);
  const names = distinct(current.map((episode) => episode.host));
  const messages = counted(
    current.reduce((sum, episode) => sum + episode.count, 0),
    "message",
  );
  return dotted(
    names.length > 2 ? counted(names.length, "host") : names.join(", "),
    spanText(spanOf(current)),
    current.length > 1 ? `${messages} in ${counted(current.length, "episode")}` : messages,
    current.length < episodes.length && `${counted(episodes.length - current.length, "episode")} ended`,
  );
}

function hitsOf({ episodes }) {
  return listed(distinct(currentOf(episodes).map((episode) => episode.hits)), 3);
}

function stepFields(step, hits, view) {
  const [lead] = step.episodes;
  return [
    field("Hits", hits && element("span", { class: "searched" }, hits)),
    field("Cause", proseAt(lead.cause)),
    field("Remedy", proseAt(lead.remedy)),
    field("Fixed in", step.fixed_in),
    field("Evidence", evidenceOf(step, view)),
  ];
}

function sourceFields(step, { filter }) {
  const reference = ([to, isLink]) =>
    element("p", { class: "reference" }, isLink ? element("a", { href: to, rel: "noreferrer" }, to) : to);
  const link = element("a", { class: "link", href: linkTo(step.anchor, filter) }, "Link to this finding");
  return [
    field("See", step.references.map(reference)),
    field("Signature", [element("code", { class: "searched" }, step.signature), " ", link]),
  ];
}
