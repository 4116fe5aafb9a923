import { base } from '$app/paths';

export function groupAddress(id: string, view?: 'add' | 'cards', pupil?: string): string {
  return `${base}/groups?${new URLSearchParams({ id, ...(view && { view }), ...(pupil && { pupil }) })}`;
}

export function reportAddress(id: string, more: { view?: string; pupil?: string } = {}): string {
  return `${base}/group?${new URLSearchParams({ id, ...more })}`;
}

export function raceAddress(id: string, facts: { fact: string }[] = []): string {
  const query = new URLSearchParams([['group', id], ...facts.map(({ fact }) => ['fact', fact])]);
  return `${base}/room?${query}`;
}

// A code follows `#`, which a browser sends to no server and so to no log.

export function invitationLink(code: string): string {
  return `${location.origin}${base}/groups#${code}`;
}

export function cardLink(code: string): string {
  return `${location.origin}${base}/account#${new URLSearchParams({ card: code })}`;
}
