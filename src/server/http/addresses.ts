import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { ownAddresses } from './own-addresses';

/** One household or phone holds a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/, '');
  if (!isIPv6(plain)) return plain;
  const [head, tail = []] = plain.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Only the entries that our own proxies appended are believed. */
export function clientAddress(request: IncomingMessage, proxies: number): string {
  const forwarded = String(request.headers['x-forwarded-for'] ?? '').match(/[^,\s]+/g) ?? [];
  const hops = [...forwarded, request.socket.remoteAddress ?? ''];
  return networkOf(hops[Math.max(0, hops.length - 1 - proxies)]);
}

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function isEveryInterface(host: string | undefined): host is undefined | '0.0.0.0' | '::' {
  return host === undefined || host === '0.0.0.0' || host === '::';
}

/** Where other devices may reach this server, the likeliest first. Empty when none can. */
export function networkUrls(host: string | undefined, port: number): string[] {
  return (isEveryInterface(host) ? ownAddresses() : [host])
    .filter((address) => !/^(localhost$|127\.|::1$)/.test(address))
    .map((address) => urlOf(address, port));
}

/** Null when only this machine can connect. */
export function networkUrl(host: string | undefined, port: number): string | null {
  return networkUrls(host, port).at(0) ?? null;
}
