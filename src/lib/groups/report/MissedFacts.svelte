<script lang="ts">
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { t } from '../../locales/text';
  import type { MissedFact } from '../../protocol/group-report';
  import { raceAddress } from '../addresses';
  import { factText } from './wording';

  const MOST_SHOWN = 6;

  /** With `groupId`, that group can race them. */
  let { facts, groupId }: { facts: MissedFact[]; groupId?: string } = $props();
  const shown = $derived(facts.slice(0, MOST_SHOWN));
</script>

<section class="panel" data-testid="most-missed">
  <header>
    <h2 class="caption">{t('Most missed')}</h2>
    {#if groupId && facts.length > 0}
      <a class="key primary screen-only" href={raceAddress(groupId, shown)}>
        {t('Race these facts')}
      </a>
    {/if}
  </header>
  {#if facts.length === 0}
    <p class="quiet">{t('Facts that are missed will show here.')}</p>
  {:else}
    <ul>
      {#each shown as { fact, missed, asked } (fact)}
        <li>
          <strong><Sum text={factText(fact)} /></strong>
          <small>{t('{missed} of {asked} wrong', { missed, asked })}</small>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    padding-inline: 0.75rem;
    font-size: 0.875rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    margin-top: 0.375rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 0.5rem;
  }
  header .key.key {
    min-height: 2.75rem;
    margin-bottom: 0.25rem;
    padding-inline: 0.75rem;
    font-size: 0.9375rem;
  }
  li {
    display: grid;
    flex: 1 1 5.5rem;
    max-width: 10rem;
    min-width: max-content;
    padding: 0.375rem 0.25rem 0.25rem;
    border-radius: 0.75rem;
    background: var(--key);
    text-align: center;
  }
</style>
