<script lang="ts">
  import { onMount } from 'svelte';
  import { errors } from '../../errors/errors.svelte';
  import { formatNumber, locale, t } from '../../locales/text';
  import type { AnswerOf } from '../../protocol/endpoint';
  import { BACKUP_OVERDUE_AFTER, readStatus } from '../../protocol/status';
  import { CallFailure } from '../../sync/engine/api';
  import Problem from '../../forms/Problem.svelte';
  import { callServer } from '../../forms/submission.svelte';

  const REFRESH_EVERY = 10_000;
  const LOW_DISK = 500_000_000;
  const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

  let status: AnswerOf<typeof readStatus> | undefined = $state.raw();
  let hasFailed = $state(false);

  async function refresh(): Promise<void> {
    if (document.hidden) return;
    try {
      status = await callServer(readStatus, {});
      hasFailed = false;
    } catch (error) {
      if (!(error instanceof CallFailure)) errors.report(error);
      status = undefined;
      hasFailed = true;
    }
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_EVERY);
    return () => clearInterval(timer);
  });

  function ago(age: number): string {
    if (age < MINUTE) return t('Just now');
    const words = new Intl.RelativeTimeFormat(locale());
    if (age < HOUR) return words.format(-Math.floor(age / MINUTE), 'minute');
    if (age < 2 * DAY) return words.format(-Math.floor(age / HOUR), 'hour');
    return words.format(-Math.floor(age / DAY), 'day');
  }

  function size(bytes: number): string {
    const [unit, each] = bytes < 1e9 ? (['megabyte', 1e6] as const) : (['gigabyte', 1e9] as const);
    return (bytes / each).toLocaleString(locale(), {
      style: 'unit',
      unit,
      maximumFractionDigits: 1,
    });
  }

  const figures: [label: string, value: string | undefined][] = $derived([
    [
      t('Last backup'),
      status && (status.backupAge === null ? t('None yet') : ago(status.backupAge)),
    ],
    [
      t('Free disk'),
      status && (status.freeBytes === null ? t('Not known') : size(status.freeBytes)),
    ],
    [t('Players connected to rooms'), status && formatNumber(status.players)],
    [t('Live games waiting to be stored'), status && formatNumber(status.waitingResults)],
    [t('Requests waiting'), status && formatNumber(status.waitingRequests)],
  ]);

  const problem = $derived.by(() => {
    if (hasFailed) return t('The server is not answering. This page keeps trying.');
    if (status?.outage === 'disk-full') {
      return t('The disk is full. Games wait on their devices until you free some space.');
    }
    if ((status?.freeBytes ?? Infinity) < LOW_DISK)
      return t('The disk is nearly full. Free some space.');
    if ((status?.backupAge ?? 0) > BACKUP_OVERDUE_AFTER) {
      return t('The last backup is more than a day old.');
    }
    return undefined;
  });
</script>

<svelte:document onvisibilitychange={refresh} />

<section class="panel stack">
  <h2 class="caption">{t('Status')}</h2>
  <dl class="stack">
    {#each figures as [label, value] (label)}
      <div>
        <dt class="quiet">{label}</dt>
        <dd>{value ?? '–'}</dd>
      </div>
    {/each}
  </dl>
  <Problem text={problem} />
</section>

<style>
  div {
    display: flex;
    justify-content: space-between;
    gap: var(--gap);
    overflow-wrap: break-word;
  }
  dt {
    flex: 1;
    min-width: 0;
  }
  dd {
    font-weight: 900;
    text-align: end;
  }
</style>
