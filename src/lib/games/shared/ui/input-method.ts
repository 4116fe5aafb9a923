/** The `keyCode` of a key that an input method has taken. */
const COMPOSED = 229;

/**
 * An input method reports one press twice: as a key, which cannot be cancelled, and as text in the
 * field. Browsers differ in the order, so whichever comes first counts.
 */
export class InputMethod {
  #first: 'key' | 'text' | null = null;

  /** Call on every keydown. False for a digit that has come as text already. */
  takesKey({ keyCode, code }: Pick<KeyboardEvent, 'keyCode' | 'code'>): boolean {
    // A keyboard on a screen names no key, so only its text says what was typed.
    const isComposed = keyCode === COMPOSED && code !== '';
    const isEcho = isComposed && this.#first === 'text' && /^(?:Digit|Numpad)\d$/.test(code);
    this.#first = isComposed && !isEcho ? 'key' : null;
    return !isEcho;
  }

  /** Call on every change of the field's text. False for text that has come as a key already. */
  takesText(): boolean {
    this.#first ??= 'text';
    return this.#first === 'text';
  }
}
