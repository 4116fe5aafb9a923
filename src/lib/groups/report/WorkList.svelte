<script lang="ts">
  import { workTitle } from '../../fact-map/work-text';
  import ConfirmDialog from '../../forms/ConfirmDialog.svelte';
  import { callServer } from '../../forms/submission.svelte';
  import { t } from '../../locales/text';
  import { unassign, type Assignment } from '../../protocol/assignments';
  import type { Report } from '../../protocol/group-report';
  import { reportAddress } from '../addresses';
  import WorkCard from './WorkCard.svelte';

  let { report, onchange }: { report: Report; onchange: () => void } = $props();
  let removing: Assignment | undefined = $state.raw();
  let setKey: HTMLElement;

  async function remove(): Promise<void> {
    if (!removing) return;
    await callServer(unassign, { groupId: report.group.id, id: removing.id });
    onchange();
    // The button that opened the dialog goes with its card.
    setTimeout(() => setKey?.focus());
  }
</script>

<a
  bind:this={setKey}
  class="key primary screen-only"
  href={reportAddress(report.group.id, { view: 'set' })}
>
  {t('Set work')}
</a>
{#each report.assignments as work (work.id)}
  <WorkCard {report} {work} onremove={() => (removing = work)} />
{:else}
  <p class="panel quiet">
    {t(
      'No work is set, so everyone follows their own path. Work that you set will show here, with who did it.',
    )}
  </p>
{/each}

{#if removing}
  <ConfirmDialog
    title={t('Remove “{work}”?', { work: workTitle(removing) })}
    action={t('Remove')}
    proof="none"
    isDangerous
    submit={remove}
    onclose={() => (removing = undefined)}
  >
    <p>{t('It leaves each device at the next sync. The lessons that were done stay.')}</p>
  </ConfirmDialog>
{/if}

<style>
  @media (min-width: 48rem) {
    a {
      align-self: start;
      min-width: 16rem;
    }
  }
</style>
