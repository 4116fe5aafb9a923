<script lang="ts">
  import { browser } from '$app/environment';
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import type { Snippet } from 'svelte';
  import { accountLink } from './account-link';

  /** A link to the account page. After a login there, the player comes back to this page. */
  let { class: className, children }: { class?: string; children: Snippet } = $props();
  let href = $derived(browser ? accountLink(page.url) : `${base}/account`);

  // `page.url` misses what `replaceState` wrote into the address.
  const refresh = (): void => void (href = accountLink(location));
</script>

<a class={className} {href} onclickcapture={refresh}>{@render children()}</a>
