// Host names without what most of them share, such as a cluster's prefix and a domain.

import { episodesOf, report } from "./report.js";
import { distinct } from "./words.js";

/** Names up to this long are left as they are. */
const SHORT_NAME = 16;

export const hosts = distinct(report.problems.flatMap(episodesOf).map((episode) => episode.host)).sort(compareHosts);

const shortNames = shorten(distinct([...report.hosts, ...hosts]));

export function shortHost(host) {
  return host === null ? "unknown host" : (shortNames.get(host) ?? host);
}

/** So that `n2` comes before `n10`. */
export function compareHosts(one, other) {
  return (one ?? "").localeCompare(other ?? "", "en", { numeric: true });
}

function shorten(names) {
  const isLong = (name) => name.length > SHORT_NAME;
  const domain = mostShared(names, (name) => [...name.matchAll(/\.(?=\D)/g)].map(({ index }) => name.slice(index)));
  const bare = names.map((name) =>
    domain && isLong(name) && name.endsWith(domain) ? name.slice(0, -domain.length) : name,
  );
  // What is left must still say something, so the last two words stay: `worker-3`, and not `3`.
  const prefixes = (name) =>
    [...name.matchAll(/[-._](?=[a-z].*[-._\d])/gi)].map(({ index }) => name.slice(0, index + 1));
  const prefix = mostShared(bare, prefixes);
  const short = bare.map((name) =>
    prefix && isLong(name) && name.startsWith(prefix) ? name.slice(prefix.length) : name,
  );
  const uses = tally(short);
  return new Map(names.map((name, at) => [name, short[at] && uses.get(short[at]) === 1 ? short[at] : name]));
}

/** The longest of the pieces that the most names have, if more than half do. */
function mostShared(names, piecesOf) {
  const shared = [...tally(names.flatMap(piecesOf))].filter(([, uses]) => uses > Math.max(1, names.length / 2));
  return shared.sort(([one, oneUses], [other, otherUses]) => otherUses - oneUses || other.length - one.length)[0]?.[0];
}

function tally(values) {
  const uses = new Map();
  for (const value of values) uses.set(value, (uses.get(value) ?? 0) + 1);
  return uses;
}
