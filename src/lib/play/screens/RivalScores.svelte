<script lang="ts">
  import type { Rival } from '../../games/game';
  import { formatNumber, t } from '../../locales/text';
  import Picture from '../../ui/Picture.svelte';

  /** With `ownScore`, it also gives the player's place. Equal scores share one, but no points earn none. */
  let { rivals, ownScore }: { rivals: Rival[]; ownScore?: number } = $props();
</script>

{#if ownScore !== undefined && ownScore > 0}
  {const place = $derived(1 + rivals.filter(({ score }) => score > ownScore).length)}
  <p><strong>{t('Place {place} of {count}', { place, count: rivals.length + 1 })}</strong></p>
{/if}
<ul aria-label={t('Rivals')}>
  {#each rivals.toSorted((a, b) => b.score - a.score) as rival (rival.id)}
    <li>
      <Picture src={rival.picture} size="1.25rem" />
      <span class="quiet">
        {#if rival.kind === 'computer'}
          {t('{name} (computer)', { name: rival.name })}
        {:else}
          <bdi>{rival.name}</bdi>
        {/if}
      </span>
      <strong translate="no">{formatNumber(rival.score)}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.125rem 0.875rem;
    font-size: 0.875rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
</style>
