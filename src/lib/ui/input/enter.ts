import { isOnControl, keyOf } from './keys';

/** Enter starts a game wherever it has no other job. `own` is the dialog that the view is in. */
export function asksToPlay(event: KeyboardEvent, own?: Element | null): boolean {
  const isCovered = [...document.querySelectorAll('dialog[open]')].some((open) => open !== own);
  return keyOf(event) === 'enter' && !isOnControl(event) && !isCovered;
}
