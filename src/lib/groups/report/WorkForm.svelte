<script lang="ts">
  import { goto } from '$app/navigation';
  import { randomId } from '../../engine/new-log';
  import StagePicker from '../../fact-map/StagePicker.svelte';
  import Problem from '../../forms/Problem.svelte';
  import { callServer, refuse, Submission } from '../../forms/submission.svelte';
  import { today } from '../../locales/format';
  import { formatNumber, t } from '../../locales/text';
  import { assign, MAX_WORK_DAYS, type Work } from '../../protocol/assignments';
  import type { Report } from '../../protocol/group-report';
  import Chips from '../../ui/fields/Chips.svelte';
  import Field from '../../ui/fields/Field.svelte';
  import Segmented from '../../ui/fields/Segmented.svelte';
  import { reportAddress } from '../addresses';
  import { addDays } from './figures';

  const MINUTES = [3, 5, 10, 15, 20];

  let { report, onchange }: { report: Report; onchange: () => void } = $props();

  // One id for the form, so that sending it again after a lost answer sets nothing twice.
  const id = randomId();
  const form = new Submission();
  let kind: Work['kind'] = $state('stages');
  let stages: string[] = $state([]);
  let minutes = $state(5);
  const dates = $state({ from: today(), to: addDays(today(), 6) });
  let who = $state('all');
  let memberIds: string[] = $state([]);

  const kinds: { value: Work['kind']; label: string }[] = $derived([
    { value: 'stages', label: t('Stages') },
    { value: 'path', label: t('Their own path') },
    { value: 'tables-check', label: t('Tables check') },
  ]);
  const dateFields = $derived([
    { name: 'from', label: t('First day') },
    { name: 'to', label: t('Last day') },
  ] as const);

  function check(): void {
    const { from, to } = dates;
    if (kind === 'stages' && stages.length === 0) refuse('stages', t('Pick at least one stage.'));
    if (!from || !to) refuse('from', t('Pick a first day and a last day.'));
    if (to < from) refuse('to', t('The last day cannot be before the first.'));
    if (to < today()) refuse('to', t('The last day has passed. Pick today or a later day.'));
    if (who === 'some' && memberIds.length === 0) refuse('memberIds', t('Pick at least one name.'));
  }

  async function send(): Promise<void> {
    check();
    const groupId = report.group.id;
    await callServer(assign, {
      ...{ groupId, id, kind, minutes, ...dates },
      stages: kind === 'stages' ? stages : [],
      memberIds: who === 'some' ? memberIds : null,
    });
    onchange();
    await goto(reportAddress(groupId, { view: 'work' }), { replaceState: true });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void form.run(send);
  }
</script>

<form class="stack" novalidate onsubmit={submit} onchange={() => form.clear()}>
  <Segmented label={t('Kind of work')} options={kinds} bind:value={kind} />
  {#if kind === 'stages'}
    <StagePicker bind:stages opened="times" />
  {:else}
    <p class="panel quiet">
      {kind === 'path'
        ? t('Each has lessons at their own level, on whatever comes next for them.')
        : t('Each takes the check once, on any of the days: 25 questions, 6 seconds each.')}
    </p>
  {/if}

  {#if kind !== 'tables-check'}
    <div>
      <p class="label quiet" aria-hidden="true">{t('Minutes a day')}</p>
      <Segmented
        label={t('Minutes a day')}
        options={MINUTES.map((value) => ({ value, label: formatNumber(value) }))}
        bind:value={minutes}
      />
    </div>
  {/if}

  <div class="dates">
    {#each dateFields as { name, label } (name)}
      <Field {label}>
        {#snippet children(attributes)}
          <input
            id={attributes.id}
            aria-invalid={attributes['aria-invalid']}
            aria-describedby={attributes['aria-describedby']}
            class="input"
            type="date"
            max={addDays(today(), MAX_WORK_DAYS - 1)}
            bind:value={dates[name]}
          />
        {/snippet}
      </Field>
    {/each}
  </div>

  <Segmented
    label={t('Who it is for')}
    options={[
      { value: 'all', label: t('For everyone') },
      { value: 'some', label: t('For some') },
    ]}
    bind:value={who}
  />
  {#if who === 'some'}
    <div class="names">
      <Chips
        label={t('Who it is for')}
        options={report.members.map((member) => ({ value: member.id, label: member.name }))}
        bind:values={memberIds}
      />
    </div>
  {/if}

  <Problem text={form.problem} />
  <button class="key primary" aria-disabled={form.isBusy}>
    {t('Set work')}
  </button>
</form>

<style>
  form {
    --gap: 0.75rem;
    width: min(100%, 40rem);
    margin-inline: auto;
  }
  .label {
    margin-bottom: 0.1875rem;
    font-size: 0.9375rem;
  }
  .dates {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9.5rem), 1fr));
    gap: 0.5rem;
  }
  input {
    min-width: 0;
    padding-inline: 0.5rem;
  }
  /* Names are longer than the numbers that a grid of chips is made for. */
  .names :global(fieldset > div.many) {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 6.25rem), 1fr));
    overflow-wrap: anywhere;
  }
</style>
