<script lang="ts">
  import { online } from 'svelte/reactivity/window';
  import type { Remote } from '../../leaderboards/remote.svelte';
  import { t } from '../../locales/text';
  import Words from '../../ui/Words.svelte';
  import { momentText } from './wording';

  /** Says how old the page is, on paper too, and why it is not newer. */
  let { source }: { source: Remote<unknown> } = $props();

  const reason = $derived.by(() => {
    const { failure, isLoading, latest } = source;
    if (!latest && (isLoading || !failure)) return t('Loading…');
    if (!failure) return '';
    if (failure !== 'no-answer' && failure !== 'foreign') return t('The server is busy just now.');
    if (online.current) return t('The server did not answer.');
    return latest ? t('You are offline.') : t('This will show when you are online.');
  });
  const age = $derived(
    source.latest ? t('As it stood on {time}.', { time: momentText(source.latest.at) }) : '',
  );
</script>

<div>
  <p class="quiet" role="status" data-testid="age"><Words text={reason} /> <Words text={age} /></p>
  <button
    class="link screen-only"
    aria-disabled={source.isLoading}
    onclick={() => source.isLoading || source.retry()}
  >
    {t('Refresh')}
  </button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.75rem;
    font-size: 0.875rem;
  }
  @media screen {
    div {
      margin-block: -0.5rem;
      padding-inline: 0.5rem;
    }
  }
  p {
    flex: 1 1 9rem;
  }
  button {
    color: var(--text);
    font-weight: 900;
  }
  [aria-disabled='true'] {
    color: var(--quiet);
  }
</style>
