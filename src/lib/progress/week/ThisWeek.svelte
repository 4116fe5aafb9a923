<script lang="ts">
  import { base } from '$app/paths';
  import seedling from 'virtual:picture/seedling';
  import star from 'virtual:picture/star';
  import { infoFor } from '../../games/catalog';
  import { formatPercent } from '../../locales/format';
  import { inContext, plural, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { DAY, type Day } from '../../stats/days';
  import { changesBetween } from '../../stats/learn/progress';
  import { watchLearner } from '../../storage/learner.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Picture from '../../ui/Picture.svelte';
  import Words from '../../ui/Words.svelte';
  import type { Entry, HistoryCache } from '../history/history-cache';
  import Days from './Days.svelte';
  import { DAYS_IN_WEEK, percentRight, weekOf } from './week';

  const BESTS_SHOWN = 3;

  interface Props {
    historyCache: HistoryCache;
    bests: Set<Entry>;
    played: Map<Day, number>;
    today: Day;
  }
  let { historyCache, bests, played, today }: Props = $props();

  const learner = watchLearner(() => player.id);
  const week = $derived(weekOf(historyCache.entries, bests, today));
  const percent = $derived(percentRight(week.answers));
  const percentBefore = $derived(percentRight(week.answersBefore));
  const { met, known, stars } = $derived.by(() => {
    if (!learner.current) return { met: [], known: [], stars: [] };
    const date = new Date((today - DAYS_IN_WEEK + 1) * DAY);
    const midnight = new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate());
    return changesBetween(learner.current, midnight.getTime());
  });

  const headline = $derived.by(() => {
    const { games, improvements } = week;
    if (known.length > 0)
      return plural(known.length, '{count} more fact known', '{count} more facts known');
    if (improvements.length > 0)
      return plural(improvements.length, '{count} new best', '{count} new bests');
    if (percent === 100) return t('Every sum right');
    return games > 0
      ? plural(games, '{count} game played', '{count} games played')
      : t('A fresh week');
  });
  const note = $derived.by(() => {
    if (week.games === 0) return t('Play a game, and see here what changes.');
    if (percent === null) return '';
    const { right, asked } = week.answers;
    if (percentBefore === null) {
      return plural(asked, '{right} of {count} answer right', '{right} of {count} answers right', {
        right,
      });
    }
    const before = formatPercent(percentBefore / 100);
    return percent > percentBefore
      ? t('Up from {before} right the week before', { before })
      : t('{before} right the week before', { before });
  });
</script>

{#snippet change(picture: string, title: string, remark?: string)}
  <li>
    <Picture src={picture} size="1.5rem" />
    <p>
      <strong><Words text={title} /></strong>
      {#if remark}<small><Words text={remark} /></small>{/if}
    </p>
  </li>
{/snippet}

<section
  class="panel"
  aria-label={t('This week')}
  aria-busy={!learner.current && !learner.hasFailed}
  data-testid="week"
>
  <div class="stack">
    <header>
      <p class="ring" style:--share={(percent ?? 0) / 100}>
        {#if percent === null}
          <Picture src={seedling} size="2.25rem" />
        {:else}
          <strong translate="no">{formatPercent(percent / 100)}</strong>
          <small>{inContext('share of answers', 'right')}</small>
        {/if}
      </p>
      <div>
        <p class="caption">{t('This week')}</p>
        <h2><Words text={headline} /></h2>
        <p class="note"><Words text={note} /></p>
      </div>
    </header>
    <Days {played} {today} />
  </div>
  <div class="changes">
    <ul>
      {#if stars.length > 0}
        {@render change(star, plural(stars.length, '{count} new star', '{count} new stars'))}
      {/if}
      {#if met.length > 0}
        {@render change(
          seedling,
          plural(met.length, '{count} new fact met', '{count} new facts met'),
        )}
      {/if}
      {#each week.improvements.slice(0, BESTS_SHOWN) as { now, before } (now.id)}
        {const { game, settings } = $derived(historyCache.settings[now.setting])}
        {const info = $derived(infoFor(game))}
        {#if info}
          {@render change(
            info.picture,
            t('New best: {score}', { score: info.format(now).text }),
            t('{game}, {setting}. It was {score}.', {
              game: info.title,
              setting: info.describe(settings),
              score: info.format(before).text,
            }),
          )}
        {/if}
      {/each}
    </ul>
    <a class="link" href="{base}/learn#facts">{t('Fact map')}<Icon name="forward" /></a>
  </div>
</section>

<style>
  section {
    --accent: #5eead4;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.5rem 2.5rem;
    padding: 0.875rem 0.875rem 0.125rem;
    border-radius: 1.375rem;
    background: linear-gradient(135deg, #1f5f70, #2c3188);
    background-origin: border-box;
    overflow-wrap: anywhere;
  }
  header,
  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  .ring {
    display: grid;
    flex: none;
    place-content: center;
    width: 4.75rem;
    height: 4.75rem;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, #1b2452 81%, transparent 83%),
      conic-gradient(var(--right) calc(var(--share) * 1turn), #ffffff38 0);
    line-height: 1;
    text-align: center;
  }
  .ring strong {
    font-size: 1.125rem;
  }
  .caption,
  .link {
    color: inherit;
  }
  h2 {
    font-size: 1.375rem;
  }
  .note,
  small {
    font-size: 0.875rem;
    line-height: 1.2;
  }
  .changes {
    display: grid;
    grid-template-rows: 1fr auto;
  }
  ul {
    display: grid;
    align-content: center;
    gap: 0.375rem;
  }
  li small {
    display: block;
  }
  .link {
    justify-self: end;
    gap: 0.125rem;
    font-weight: 900;
  }
  @media (min-width: 46rem) {
    .stack {
      align-content: center;
      padding-bottom: 0.625rem;
    }
  }
</style>
