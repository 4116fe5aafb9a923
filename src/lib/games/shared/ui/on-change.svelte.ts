import { untrack } from 'svelte';

/** Reacts to each new value, but not to the first: a resumed game must not replay its last sound. */
export function onChange<T>(read: () => T, react: (value: T) => unknown): void {
  let last = untrack(read);
  $effect(() => {
    const value = read();
    if (value === last) return;
    last = value;
    untrack(() => react(value));
  });
}
