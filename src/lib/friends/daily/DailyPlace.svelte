<script lang="ts">
  import { isLate } from '../../engine/late';
  import type { GameRecord } from '../../engine/record';
  import type { Rules } from '../../engine/rules';
  import { dealBoardId } from '../../engine/standing';
  import { watchEveryone } from '../../leaderboards/everyone.svelte';
  import { t } from '../../locales/text';
  import LoginLink from '../../profiles/LoginLink.svelte';
  import { player } from '../../profiles/player.svelte';
  import { server } from '../../sync/server.svelte';
  import Words from '../../ui/Words.svelte';
  import { describePlace } from './place';

  /** Where the current player's first try stands among everyone's. It needs a server. */
  let { rules, record }: { rules: Rules; record: GameRecord } = $props();

  const everyone = watchEveryone(() => dealBoardId(rules, record));
  const board = $derived(everyone.latest?.value);
</script>

{#if server.state !== 'none' && !(isLate(record) && board?.players === 0)}
  <p data-testid="daily-place">
    {#if everyone.failure && !board?.own}
      <span class="quiet">{t('Your place will show when you are online.')}</span>
    {:else if board}
      <strong><Words text={describePlace(rules, record, board)} /></strong>
      {#if !player.profile.loggedIn && !isLate(record)}
        <LoginLink class="link">{t('Log in to be listed ›')}</LoginLink>
      {/if}
    {/if}
  </p>
{/if}

<style>
  p {
    display: grid;
    justify-items: center;
    min-height: 1.25rem;
    font-size: 0.9375rem;
  }
  strong {
    color: var(--accent);
  }
  p :global(.link) {
    margin-block: -0.375rem;
    font-size: 0.875rem;
  }
</style>
