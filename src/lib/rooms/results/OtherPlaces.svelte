<script lang="ts">
  import { formatNumber, t } from '../../locales/text';
  import type { PlacedPlayer } from '../../protocol/rooms-result';

  let { players, me }: { players: PlacedPlayer[]; me: string } = $props();
</script>

{#if players.length > 0}
  <ol class={['panel', { packed: players.length > 28 }]} aria-label={t('The other players')}>
    {#each players as { username, score, place, guest } (username)}
      <li class={{ you: username === me }}>
        <span class="quiet">{formatNumber(place)}</span>
        <span class="name">
          <bdi translate="no">{username}</bdi>
          {#if guest}<small class="quiet">{t('guest')}</small>{/if}
        </span>
        <strong>{formatNumber(score)}</strong>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    columns: 11em;
    column-gap: 1.5em;
    font-size: 1.125em;
  }
  /* Takes a third column, so that all fit on a projector. */
  .packed {
    font-size: max(1rem, 0.95em);
  }
  li {
    display: flex;
    gap: 0.5em;
    padding-block: 0.2em;
    align-items: baseline;
    break-inside: avoid;
  }
  .name {
    flex: 1;
    min-width: 0;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .you {
    color: var(--accent);
  }
  .you bdi {
    text-decoration: underline;
  }
</style>
