import { language } from '../locales/text';
import { player } from '../profiles/player.svelte';
import { readLocal, writeLocal } from '../storage/local';

/** Words for the screen, which are of no use in another language. */
type Copy<T> = T & { language?: string };

/**
 * What `read` gives for the current player. While that is undefined, because the database has not
 * answered, the last answer stands in, so that Home is whole at its first paint.
 */
export function withCopy<T extends object>(
  name: () => string,
  read: () => T | null | undefined,
): { readonly current: T | null } {
  let current: T | null = $state.raw(null);

  $effect(() => {
    const key = `${name()}.${player.id}`;
    const known = read();
    if (known !== undefined) writeLocal(key, known && { ...known, language: language() });
    const copy = known === undefined ? readLocal<Copy<T>>(key) : null;
    current = known ?? ((copy?.language ?? 'en-GB') === language() ? copy : null);
  });

  return {
    get current() {
      return current;
    },
  };
}
