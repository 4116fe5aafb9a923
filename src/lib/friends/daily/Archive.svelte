<script lang="ts">
  import { base } from '$app/paths';
  import { isLate } from '../../engine/late';
  import { infoFor } from '../../games/catalog';
  import { dailyDeal } from '../../games/daily';
  import { formatDay } from '../../locales/format';
  import { inContext, t } from '../../locales/text';
  import { DAILY_CODE } from '../../play/session/address';
  import { player } from '../../profiles/player.svelte';
  import PlayerSwitch from '../../profiles/PlayerSwitch.svelte';
  import { watch } from '../../storage/watch.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import RowLink from '../../ui/RowLink.svelte';
  import Words from '../../ui/Words.svelte';
  import { codeOfDay, codeOfMonth } from './codes';
  import DailyScore from './DailyScore.svelte';
  import { dailyTitle, daysIn, FIRST_DAY, monthOf, shiftMonth } from './days';
  import { watchMinute } from './minute.svelte';

  let { month }: { month: string } = $props();

  const clock = watchMinute();
  const today = $derived(clock.today);
  const days = $derived(daysIn(month, today).filter((day) => day >= FIRST_DAY || day === today));
  const firstTries = watch(
    () => [player.id, days],
    ({ firstAttemptAt }, [profileId, shown]) =>
      Promise.all(shown.map((day) => firstAttemptAt(profileId, dailyDeal(day)))),
  );
</script>

{#snippet step(later: number, label: string)}
  {const to = $derived(shiftMonth(month, later))}
  {const exists = $derived(to >= monthOf(FIRST_DAY) && to <= monthOf(today))}
  <!-- It stays the same element at either end, so that the focus stays on it. -->
  <a
    class="round"
    href="{base}/challenge#{codeOfMonth(exists ? to : month)}"
    aria-label={label}
    aria-disabled={!exists}
    data-sveltekit-replacestate
    data-sveltekit-keepfocus
  >
    <Icon name={later < 0 ? 'back' : 'forward'} />
  </a>
{/snippet}

<Page title={t('Past days')}>
  {#snippet header()}
    <header>
      <h1 tabindex="-1">{t('Past days')}</h1>
      <PlayerSwitch />
    </header>
  {/snippet}
  <div class="month">
    {@render step(-1, t('Month before'))}
    <h2 id="month" aria-live="polite">
      <Words text={formatDay(month, { month: 'long', year: 'numeric' })} />
    </h2>
    {@render step(1, t('Month after'))}
  </div>
  <ol class="panel" aria-labelledby="month" data-testid="archive">
    {#each days as day, index (day)}
      {const deal = $derived(dailyDeal(day))}
      {const info = $derived(infoFor(deal.game))}
      {const firstTry = $derived(firstTries.current?.[index])}
      {const date = $derived(formatDay(day, { weekday: 'short', day: 'numeric', month: 'short' }))}
      {#if info}
        <li>
          <RowLink
            href="{base}/challenge#{day === today ? DAILY_CODE : codeOfDay(day)}"
            picture={info.picture}
            title={dailyTitle(day)}
          >
            {day === today ? t('Today') : date} · {info.title}
            {#if firstTry}
              <span class="played">
                <DailyScore {info} {firstTry} />
                {#if isLate(firstTry)}<em>{inContext('kind of game', 'played late')}</em>{/if}
              </span>
            {/if}
          </RowLink>
        </li>
      {/if}
    {/each}
  </ol>
</Page>

<style>
  header,
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--gap);
  }
  header {
    flex-wrap: wrap;
  }
  h1 {
    padding-block: 0.375rem;
    font-size: 1.75rem;
  }
  h2 {
    min-width: 0;
    font-size: 1.125rem;
    text-align: center;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  ol {
    padding-block: 0.25rem;
  }
  li {
    padding-block: 0.25rem;
  }
  li + li {
    border-top: 1px solid var(--key);
  }
  .played {
    display: block;
    font-size: 0.875rem;
  }
  em {
    display: inline-block;
    margin-inline-start: 0.25rem;
    padding: 0 0.375rem;
    border-radius: 0.375rem;
    background: var(--key);
    color: var(--text);
    font-size: 0.75rem;
    font-style: normal;
  }
</style>
