// An incident on 30 hosts. Each message names its host, so a test can tell whose log it is looking at.

export const SIGNATURES = [
  {
    id: "disk",
    title: "Disk {disk} has failed",
    severity: "critical",
    match: { regex: "disk (?<disk>\\S+) has failed" },
    key: ["disk"],
    explains: ["slow-etcd"],
    cause: "The controller has given up on {disk}.",
    remedy: "Run `smartctl -a /dev/{disk}` on {host}, and replace the disk.",
  },
  {
    id: "slow-etcd",
    title: "etcd is slow",
    severity: "error",
    match: "etcd took too long",
    explains: ["lease"],
    cause: "Its log cannot be flushed.",
    remedy: "Run `etcdctl endpoint status` on {host}.",
  },
  { id: "lease", title: "A lease was lost", severity: "warning", match: "lost the lease held in etcd" },
  {
    id: "fan",
    title: "A fan stopped",
    severity: "warning",
    match: "the fan has stopped",
    resolve: { after: "10s" },
    cause: "Dust has blocked it.",
    remedy: "Clean the fan of {host}.",
    references: ["https://example.com/fan"],
  },
  { id: "notice", title: "A flag is old", severity: "info", match: "this flag is deprecated", remedy: "Leave it." },
  { id: "hiccup", title: "The link flaps", severity: "error", match: "the link went down", count: 9, within: "1m" },
];

export const HOSTS = Array.from({ length: 30 }, (_, at) => `prod-eu1-x7k2p-worker-${at + 1}.example.internal`);

export const LONG_ENDING = `${"with a very long explanation ".repeat(30)}and its very last words`;

/** The logs, by file name. */
export function incident() {
  return Object.fromEntries(HOSTS.map((host, at) => [`nodes/${host}/journal.log`, logOf(host, at)]));
}

function logOf(host, at) {
  const events = [[0, at % 12 === 0 ? "this flag is deprecated" : "all is well"]];
  if (at < 3) events.push([300 + 200 * at, "the fan has stopped"]);
  if (at === 0) events.push([100, "the link went down"], [1300, "disk sdb has failed"]);
  for (let second = 1200 + at; second < 1800; second += 20) {
    events.push([second, "disk sda has failed", LONG_ENDING]);
    if (second > 1300 + 2 * at && at % 6 === 0) events.push([second + 1, "etcd took too long"]);
    if (second > 1400 && at % 12 === 0) events.push([second + 2, "lost the lease held in etcd"]);
  }
  events.push([1805, "all else is well"]);
  const line = ([second, message, ending = ""]) => {
    const time = new Date(Date.UTC(2026, 2, 2, 10, 0, second)).toISOString();
    return `${time} ${host} kernel: ${message} (seen by ${host}) ${ending}\n`;
  };
  return events
    .sort(([one], [other]) => one - other)
    .map(line)
    .join("");
}
