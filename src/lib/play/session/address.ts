import type { UnfinishedGame } from '../../storage/unfinished';

export const DAILY_CODE = 'daily';
export const RESUME = 'resume';

/** The id of the unfinished game that the address names. */
export function resumedId(): string | null {
  return new URLSearchParams(location.search).get(RESUME);
}

function addressNaming(id: string | null): string {
  const url = new URL(location.href);
  if (id === null) url.searchParams.delete(RESUME);
  else url.searchParams.set(RESUME, id);
  return url.href;
}

/** Where an unfinished challenge is played. One that was stored without its code has no ghost. */
export async function challengePath({ log, source }: UnfinishedGame): Promise<string> {
  const code =
    source ??
    (log.origin === 'daily'
      ? DAILY_CODE
      : (await import('../sharing/code')).encode({ deal: log, name: '' }));
  return `/challenge?${new URLSearchParams({ [RESUME]: log.id })}#${code}`;
}

function isOnExtraEntry(): boolean {
  return (history.state as { isExtra?: boolean } | null)?.isExtra === true;
}

/**
 * Keeps the name of the game on the screen in this page's address, and gives the page one extra
 * history entry, so that Back can pause before it leaves. It uses the browser's own calls, as the
 * router's forget an entry's state at a reload.
 */
export class Address {
  readonly #page = addressNaming(null);
  #wasOnExtraEntry = isOnExtraEntry();

  /** False from the moment that another page begins to load, while this one is still shown. */
  get #isCurrent(): boolean {
    return addressNaming(null) === this.#page;
  }

  /** False after a reload or a step back, if a game has been on this page. */
  readonly isNewVisit = !isOnExtraEntry();

  show(id: string | null, catchesBack: boolean): void {
    if (!this.#isCurrent) return;
    if (id !== resumedId()) history.replaceState(history.state, '', addressNaming(id));
    if (!catchesBack || isOnExtraEntry()) return;
    history.pushState({ ...history.state, isExtra: true }, '', location.href);
    this.#wasOnExtraEntry = true;
  }

  /** Call at `popstate`. Gives −1 or 1 for a step between this page's two entries, and else 0. */
  step(): number {
    const step = Number(isOnExtraEntry()) - Number(this.#wasOnExtraEntry);
    this.#wasOnExtraEntry = isOnExtraEntry();
    return this.#isCurrent ? step : 0;
  }
}
