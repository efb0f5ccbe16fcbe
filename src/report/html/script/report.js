// The report that is embedded in the page. Its shape is `Page` in model.rs.

export const report = JSON.parse(document.getElementById("report").textContent);

export const SEVERITIES = ["critical", "error", "warning", "info"];

/** The parts of the list and of the timeline. A near miss has no standing. */
export const PARTS = [
  { title: "Going on", standings: ["active", "suspected"] },
  { title: "Over", standings: ["over"] },
  { title: "Known to be harmless", standings: ["harmless"], isMinor: true },
  { title: "Near misses", standings: [null], isMinor: true },
];

export function isLive({ standing }) {
  return standing === "active" || standing === "suspected";
}

export function isNearMiss({ standing }) {
  return standing === null;
}

export function episodesOf(problem) {
  return problem.chain.flatMap((step) => step.episodes);
}

export function episodesBesidesNearMisses(problems) {
  return problems.filter((problem) => !isNearMiss(problem)).flatMap(episodesOf);
}

export function anchorOf(episode) {
  return `episode-${episode.id}`;
}

export function worstOf(episodes) {
  return SEVERITIES.find((severity) => episodes.some((episode) => episode.severity === severity));
}

/** Without those that have ended while others go on. */
export function currentOf(episodes) {
  return episodes.some(isLive) ? episodes.filter(isLive) : episodes;
}

/** From the first message to the last, or null if none has a time. */
export function spanOf(episodes) {
  const timed = episodes.filter((episode) => episode.first !== null);
  if (timed.length === 0) return null;
  return { first: Math.min(...timed.map((each) => each.first)), last: Math.max(...timed.map((each) => each.last)) };
}

export function placeOf(message) {
  return report.files[message.file] + (message.line === null ? "" : `:${message.line}`);
}

/** What the timeline shows when no time is chosen. */
export const wholeSpan = spanOf(episodesBesidesNearMisses(report.problems));
