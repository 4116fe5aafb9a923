// What follows the `#` of a rivalry's page: a reply link's code, or the id of a stored rivalry.
export const REPLY_FORMAT = 2;
export const PAGE_PREFIX = 'rival-';

export function isRivalCode(code: string): boolean {
  return code.startsWith(String(REPLY_FORMAT)) || code.startsWith(PAGE_PREFIX);
}

export function rivalryPath(id: string): string {
  return `/challenge#${PAGE_PREFIX}${id}`;
}
