<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../locales/text';
  import Opening from '../ui/Opening.svelte';
  import type { Fetched } from './fetched.svelte';

  /** Starts the request, and says how it stands until there is an answer. */
  let { fetched }: { fetched: Fetched<unknown> } = $props();

  onMount(() => void fetched.load());
</script>

<svelte:window ononline={fetched.load} />

{#if fetched.problem}
  <div class="panel stack">
    <p class="quiet" role="status">{fetched.problem}</p>
    {#if fetched.isUnreachable}
      <button class="key" onclick={fetched.load}>{t('Try again')}</button>
    {/if}
  </div>
{:else if !fetched.current}
  <Opening text={t('Asking the server…')} />
{/if}

<style>
  div:has(button) {
    padding-bottom: 1rem;
  }
</style>
