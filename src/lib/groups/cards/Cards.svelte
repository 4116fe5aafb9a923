<script lang="ts">
  import { inContext, t } from '../../locales/text';
  import { groupAddress } from '../addresses';
  import type { Roster } from '../roster';
  import Card from './Card.svelte';

  /** `only` is the id of the one pupil whose card is wanted. */
  let { roster, only }: { roster: Roster; only: string | null } = $props();
  const { group } = $derived(roster);
  const pupils = $derived(roster.pupils.filter(({ id }) => only === null || id === only));
</script>

{#if pupils.length > 0}
  <div class="tools stack">
    <p class="quiet">
      {t('Whoever holds a card can play as that child. If one is lost, make a new card.')}
    </p>
    <div class="row">
      <button class="key primary" onclick={() => print()}>{t('Print')}</button>
      <a class="key" href={groupAddress(group.id)}>{t('Done')}</a>
    </div>
  </div>
  <ul class="prints prints-cards" aria-label={inContext('login cards', 'Cards')}>
    {#each pupils as pupil (pupil.id)}<Card {pupil} groupName={group.name} />{/each}
  </ul>
{:else}
  <p class="panel quiet">{t('Each child that you add gets a card here.')}</p>
  <a class="key primary" href={groupAddress(group.id, 'add')}>
    {group.kind === 'class' ? t('Add pupils') : t('Add children')}
  </a>
{/if}

<style>
  @import '../../ui/print.css';

  .tools {
    max-width: 36rem;
    margin-bottom: 0.5rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--gap);
  }
  @media print {
    :global(main:has(.prints-cards) > :not(.prints-cards)) {
      display: none !important;
    }
    /* Ten cards take 180 × 240 mm, which fits inside the margins of both A4 and Letter. */
    ul {
      grid-template-columns: 90mm 90mm;
      grid-auto-rows: 48mm;
      justify-content: center;
      gap: 0;
    }
  }
</style>
