// Where the service worker keeps languages, and where pages tell it which are in use.

/** The message that asks a worker to hold every language in use. It answers whether it does. */
export const HOLD_LANGUAGES = 'hold-languages';

/** One origin can host the app at several paths. */
export const cacheNameOf = (scope: string): string => `pocketwits-languages ${scope}`;
export const listAddressOf = (scope: string): string => `${scope}languages-in-use`;

/** English is never listed, since it is part of the code. */
export async function readLanguagesInUse(scope: string): Promise<string[]> {
  const list = await caches.match(listAddressOf(scope), { cacheName: cacheNameOf(scope) });
  return ((await list?.json()) as string[] | undefined) ?? [];
}

export async function writeLanguagesInUse(scope: string, languages: string[]): Promise<void> {
  const cache = await caches.open(cacheNameOf(scope));
  await cache.put(listAddressOf(scope), new Response(JSON.stringify(languages)));
}
