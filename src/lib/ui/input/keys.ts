const TEXT_FIELDS =
  'input:not([type="radio"], [type="checkbox"], [inputmode="none"]), textarea, select';
/** A key that wrote a letter of another script, or whose text an input method or an accent holds back. */
const NOT_LATIN = /^(?:process|dead|unidentified)$|(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/** Whether a key may be a game's: neither a browser shortcut nor typing in a field. */
export function isForGame({ target, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches(TEXT_FIELDS);
  return !(ctrlKey || altKey || metaKey || isTyping);
}

/**
 * The key that a game should act on, in lower case, or null for a repeat and for one that is not
 * the game's. Number keys give their digit on any layout. Where a layout has no Latin letters, a
 * letter key gives the one in its place on an English keyboard.
 */
export function keyOf(event: KeyboardEvent): string | null {
  if (event.repeat || !isForGame(event)) return null;
  const key = event.key.toLowerCase();
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const letter = /^Key([A-Z])$/.exec(event.code)?.[1].toLowerCase();
  return digit ?? (letter && NOT_LATIN.test(key) ? letter : key);
}

/** Whether Space or Enter already has a job: pressing the control that has the focus. */
export function isOnControl(event: KeyboardEvent): boolean {
  return event.target instanceof Element && event.target.matches('button, a, summary');
}
