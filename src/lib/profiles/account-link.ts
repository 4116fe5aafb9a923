import { base } from '$app/paths';

type Address = Pick<URL, 'pathname' | 'search' | 'hash'>;

/**
 * The address of the account page, from which a login leads back to `from`. A fragment stays a
 * fragment, since it can be a whole challenge, which no server is sent.
 */
export function accountLink({ pathname, search, hash }: Address): string {
  return `${base}/account?${new URLSearchParams({ next: pathname + search })}${hash}`;
}
