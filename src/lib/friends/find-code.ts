import { DAILY_CODE } from '../play/session/address';

/** The code in a link, a whole message or by itself, without what a messenger added after it. */
export function findCode(text: string): string {
  const tidy = text.replaceAll('%23', '#').trim();
  const inLink = /challenge[^\s#]*#([\w-]*)/.exec(tidy)?.[1];
  return inLink ?? /^#?([\w-]*)/.exec(tidy)?.[1] ?? '';
}

/** Only an address with nothing after its `#` means the daily game. Punctuation is a damaged code. */
export function codeInHash(hash: string): string {
  return hash.length > 1 ? findCode(hash) : DAILY_CODE;
}
