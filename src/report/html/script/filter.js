// A filter chooses episodes. The list, the counts and the timeline are all drawn from that one choice, so they agree.

import { episodesOf, placeOf, report } from "./report.js";

const SNIPPET_REACH = 70;

/**
 * The problems that have episodes which pass, holding only those. A symptom with none is dropped, but a cause stays, to
 * say what the rest follows from.
 */
export function choose(filter) {
  const terms = termsOf(filter);
  const passes = (step, episode) =>
    (!filter.host || episode.host === filter.host) &&
    (filter.severities.length === 0 || filter.severities.includes(episode.severity)) &&
    (filter.from === null || (episode.last !== null && episode.last >= filter.from)) &&
    (filter.to === null || (episode.first !== null && episode.first <= filter.to)) &&
    terms.every((term) => searchedText(step, episode).includes(term));
  const narrow = (step) => {
    const episodes = step.episodes.filter((episode) => passes(step, episode));
    return { ...step, episodes, title: (episodes[0] ?? step.episodes[0]).title };
  };
  const problems = report.problems.map((problem, at) => {
    const chain = problem.chain.map(narrow).filter((step) => step.depth === 0 || step.episodes.length > 0);
    const isWhole = episodesOf({ chain }).length === episodesOf(problem).length;
    return { ...problem, chain, isWhole, number: at + 1 };
  });
  return problems.filter((problem) => episodesOf(problem).length > 0);
}

/** Matches any word that is searched for, as its one group; null if there is none. */
export function hitPattern(filter) {
  const terms = termsOf(filter).sort((one, other) => other.length - one.length);
  const escaped = terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return terms.length > 0 ? new RegExp(`(${escaped.join("|")})`, "i") : null;
}

/** The words around the first hit in a step's first episode. */
export function snippetOf(step, pattern) {
  const text = searchedFields(step, step.episodes[0]).find((field) => pattern.test(field)) ?? "";
  const at = text.search(pattern);
  const [from, to] = [Math.max(0, at - SNIPPET_REACH), at + 2 * SNIPPET_REACH];
  return `${from > 0 ? "…" : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}`;
}

function termsOf({ text }) {
  return text.toLowerCase().split(/\s+/).filter(Boolean);
}

function searchedFields(step, { title, messages, cause, remedy, host, hits, key }) {
  const advice = [cause, remedy].flatMap((place) => report.prose[place] ?? []);
  return [
    title,
    ...messages.flatMap((message) => message.lines),
    ...advice.map((pieces) => pieces.map(([text]) => text).join("")),
    ...[host, hits, key, step.signature],
    ...messages.flatMap((message) => [message.writer, placeOf(message)]),
  ].filter(Boolean);
}

const searchedTexts = new Map();

function searchedText(step, episode) {
  if (!searchedTexts.has(episode)) searchedTexts.set(episode, searchedFields(step, episode).join("\n").toLowerCase());
  return searchedTexts.get(episode);
}
