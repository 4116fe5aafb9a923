<script lang="ts">
  import { t } from '../../locales/text';
  import type { Report } from '../../protocol/group-report';
  import { raceAddress } from '../addresses';
  import RaceCard from './RaceCard.svelte';

  let { report }: { report: Report } = $props();
  const { id } = $derived(report.group);
</script>

<a class="key primary screen-only" href={raceAddress(id)}>{t('New race')}</a>
<div>
  {#each report.races as race (race.match)}
    <RaceCard groupId={id} {race} />
  {:else}
    <p class="panel quiet">{t('When the group has raced, the results will show here.')}</p>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: var(--gap);
  }
</style>
