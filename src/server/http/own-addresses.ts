import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

/** A laptop changes networks while it serves. */
const FRESH_FOR = 30_000;

/** A line for a default route, in the table of each system. `via` is an interface or its address. */
const DEFAULT_ROUTES = [
  // Linux
  /^(?<via>\S+)\t0{8}\t\w{8}\t\w+\t\d+\t\d+\t(?<metric>\d+)\t0{8}\t/gm,
  // macOS
  /^default +[\d.]+ +\w+ +(?:\d+ +\d+ +)?(?<via>\w+)/gm,
  // Windows
  /^ *0\.0\.0\.0 +0\.0\.0\.0 +\S+ +(?<via>[\d.]+) +(?<metric>\d+)/gm,
];

/** The IPv4 addresses of `interfaces`, with that of the default route in `routeTable` first. */
export function rankAddresses(
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
  routeTable: string,
): string[] {
  const own = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ name, address })),
  );
  const routed = DEFAULT_ROUTES.flatMap((pattern) => [...routeTable.matchAll(pattern)])
    .map(({ groups = {} }) => ({ via: groups.via, metric: Number(groups.metric ?? 0) }))
    .sort((a, b) => a.metric - b.metric)
    .flatMap(({ via }) => own.filter(({ name, address }) => via === name || via === address));
  // A network with no way out has no default route, and is most often in this range.
  const home = own.filter(({ address }) => address.startsWith('192.168.'));
  return [...new Set([...routed, ...home, ...own].map(({ address }) => address))];
}

function readRouteTable(): string {
  try {
    return process.platform === 'linux'
      ? readFileSync('/proc/net/route', 'utf8')
      : execFileSync('netstat', ['-rn'], { encoding: 'utf8', timeout: 2000, windowsHide: true });
  } catch {
    return '';
  }
}

let known = { addresses: [] as string[], at: -Infinity };

/** This machine's addresses, with the one that other devices most likely reach first. */
export function ownAddresses(): string[] {
  if (performance.now() - known.at > FRESH_FOR) {
    const addresses = rankAddresses(networkInterfaces(), readRouteTable());
    known = { addresses, at: performance.now() };
  }
  return known.addresses;
}
