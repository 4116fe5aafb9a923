<script lang="ts">
  import { online } from 'svelte/reactivity/window';
  import { plural, t } from '../locales/text';
  import Words from '../ui/Words.svelte';
  import type { Remote } from './remote.svelte';
  import { server } from '../sync/server.svelte';

  const MINUTE = 60_000;
  /** With a copy to show, a read that is quicker than this is not worth a word. */
  const SLOW = 1500;

  /** Says that what comes from the server is on its way, or how old it is and why. */
  let { source }: { source: Remote<unknown> } = $props();
  let now = $state(Date.now());
  let isSlow = $state(false);

  $effect(() => {
    isSlow = false;
    if (!source.isLoading) return;
    const timer = setTimeout(() => (isSlow = true), SLOW);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const ticker = setInterval(() => (now = Date.now()), MINUTE / 2);
    return () => clearInterval(ticker);
  });

  function ageOf(at: number): string {
    const minutes = Math.floor((now - at) / MINUTE);
    const hours = Math.floor(minutes / 60);
    const days = Math.floor(hours / 24);
    if (minutes < 1) return t('As it stood a moment ago.');
    if (minutes < 60)
      return plural(minutes, 'As it stood {count} minute ago.', 'As it stood {count} minutes ago.');
    if (hours < 48)
      return plural(hours, 'As it stood {count} hour ago.', 'As it stood {count} hours ago.');
    return plural(days, 'As it stood {count} day ago.', 'As it stood {count} days ago.');
  }

  const reason = $derived.by(() => {
    const { isLoading, failure, latest } = source;
    if (server.state === 'none')
      return t('Boards for everyone need a server, and this copy of Pocketwits has none.');
    if (isLoading) return !latest || failure || isSlow ? t('Loading the scores…') : '';
    if (!failure) return '';
    if (failure === 'too-many') return t('The server is busy just now.');
    if (server.state === 'up') return t('The server cannot give these scores just now.');
    if (online.current) return t('The server did not answer.');
    return latest ? t('You are offline.') : t('These scores will show when you are online.');
  });
  const age = $derived(reason && source.latest ? ageOf(source.latest.at) : '');
  const mayRetry = $derived(source.failure && online.current && server.state !== 'none');
</script>

<div class={{ unseen: !reason }}>
  <p class="quiet" role="status"><Words text={reason} /> <Words text={age} /></p>
  {#if mayRetry}
    <button
      class="link"
      aria-disabled={source.isLoading}
      onclick={() => source.isLoading || source.retry()}
    >
      {t('Try again')}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.75rem;
    padding: 0.25rem 0.5rem;
    font-size: 0.9375rem;
  }
  p {
    flex: 1 1 9rem;
  }
  button {
    color: var(--text);
    font-weight: 900;
  }
  [aria-disabled='true'] {
    opacity: 0.6;
  }
</style>
