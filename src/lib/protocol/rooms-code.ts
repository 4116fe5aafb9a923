import { plainDigits } from '../engine/digits';

/** The name under which a guest shows a room without playing. */
// eslint-disable-next-line no-restricted-syntax -- It is a name on the wire, which screens word.
export const BIG_SCREEN = 'Big screen';

export function isBigScreen(name: string): boolean {
  return name.toLowerCase() === BIG_SCREEN.toLowerCase();
}

/** The room code in what was typed or pasted, or null if there is none. */
export function roomCodeIn(text: string): string | null {
  const inLink = /[?&]id=(\d{8})(?!\d)/.exec(text)?.[1];
  const code = inLink ?? plainDigits(text).replace(/[\p{Pd}−.]/gu, '');
  return /^\d{8}$/.test(code) ? code : null;
}
