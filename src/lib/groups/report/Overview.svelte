<script lang="ts">
  import { stagesOf } from '../../fact-map/parts';
  import { PARTS, type Part } from '../../games/shared/rules/path';
  import { partName } from '../../games/shared/ui/stage-names';
  import { t } from '../../locales/text';
  import type { Report } from '../../protocol/group-report';
  import { downloadCsv } from '../../ui/csv';
  import Select from '../../ui/fields/Select.svelte';
  import { reportAddress, groupAddress } from '../addresses';
  import { reportRows } from './export';
  import { currentStages, currentWork, dateAt, inOrder } from './figures';
  import Headline from './Headline.svelte';
  import MemberTable from './MemberTable.svelte';
  import MissedFacts from './MissedFacts.svelte';

  /** So many rows leave the missed facts in sight below them. A longer table would bury them. */
  const FEW = 6;

  let { report }: { report: Report } = $props();
  const { id, kind } = $derived(report.group);
  const areFew = $derived(report.members.length <= FEW);
  let part: Part | 'current' = $state('current');
  const stages = $derived(part === 'current' ? currentStages(report) : inOrder(stagesOf(part)));
  const options = $derived([
    { value: 'current' as const, label: t('Being learnt now') },
    ...PARTS.map((value) => ({ value, label: partName(value) })),
  ]);

  function save(): void {
    downloadCsv(`pocketwits-report-${dateAt(report.madeAt)}.csv`, reportRows(report));
  }
</script>

{#snippet missed()}
  <div class="missed"><MissedFacts facts={report.mostMissed} groupId={id} /></div>
{/snippet}

{#if report.members.length === 0}
  <p class="panel">
    {t('Once you have added someone, this shows who practised and what they know.')}
  </p>
  <a class="key primary" href={groupAddress(id, 'add')}>
    {kind === 'family' ? t('Add children') : t('Add pupils')}
  </a>
{:else}
  <div class="overview stack">
    <Headline {report}>
      {#if !currentWork(report)}
        <a class="key primary screen-only" href={reportAddress(id, { view: 'set' })}>
          {t('Set work')}
        </a>
      {/if}
    </Headline>
    {#if !areFew}{@render missed()}{/if}
    <div class="table"><MemberTable {report} {stages} /></div>
    {#if areFew}{@render missed()}{/if}
    <div class="stack screen-only">
      <Select label={t('Stages')} {options} bind:value={part} />
      <div class="row">
        <button class="key" onclick={() => print()}>{t('Print')}</button>
        <button class="key" onclick={save}>{t('Export CSV')}</button>
      </div>
    </div>
  </div>
{/if}

<style>
  @media screen and (min-width: 56rem) {
    .overview {
      grid-template: auto auto 1fr / 21rem minmax(0, 1fr);
      align-items: start;
    }
    .table {
      grid-area: 1 / 2 / span 3;
    }
  }
  @media print {
    .stack:not(.screen-only) {
      display: block;
    }
  }
</style>
