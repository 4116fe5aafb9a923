/** One word after the app's base, or none. That leaves out the API, embeds and files. */
const PAGE = /^\/(?!account$|api$)[a-z-]*$/;

/**
 * Where a login on the account page at `here` leads: to the lobby, unless `next` names another
 * page of this app. Anyone can write a link, so nothing else is followed.
 */
export function destinationOf(here: Pick<URL, 'search' | 'hash'>, base: string): string {
  const lobby = `${base}/lobby`;
  const next = new URLSearchParams(here.search).get('next');
  if (!next?.startsWith(base)) return lobby;
  const [path] = next.slice(base.length).split(/[?#]/);
  return PAGE.test(path) ? next + (next.includes('#') ? '' : here.hash) : lobby;
}
