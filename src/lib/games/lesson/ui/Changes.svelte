<script lang="ts">
  import star from 'virtual:picture/star';
  import type { GameRecord } from '../../../engine/record';
  import { formatList } from '../../../locales/format';
  import { formatNumber, plural, t } from '../../../locales/text';
  import type { Learner } from '../../../stats/learn/learner';
  import { changesBetween, countKnown, totalStars } from '../../../stats/learn/progress';
  import { avatarsOpenedBetween } from '../../../ui/avatar-list';
  import { avatarUrl } from '../../../ui/avatars';
  import Meter from '../../../ui/Meter.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import { problemOfFact } from '../../shared/rules/fact-id';
  import type { LessonSettings } from '../../shared/rules/lesson-plan';
  import { factsOfPart, stageById } from '../../shared/rules/path';
  import { questionOf, solve, typeset } from '../../shared/rules/problem';
  import { knownLine, stageName } from '../../shared/ui/stage-names';
  import Sum from '../../shared/ui/Sum.svelte';

  const FACTS_SHOWN = 6;
  const STAGES_NAMED = 3;
  const STARS_SHOWN = 3;

  /** What one lesson has brought. */
  let { record, learner }: { record: GameRecord<LessonSettings>; learner: Learner } = $props();

  const { settings, startedAt, result } = $derived(record);
  const { met, known, stars } = $derived(changesBetween(learner, startedAt, startedAt));
  const fixed = $derived(
    settings.mode === 'fix' ? settings.teach.slice(0, result.stats.shown) : null,
  );
  const facts = $derived(fixed ?? (met.length > 0 ? met : known));
  const shown = $derived(facts.slice(0, FACTS_SHOWN - Number(facts.length > FACTS_SHOWN)));
  const part = $derived(settings.mode === 'lesson' && stageById(settings.stage)?.part);
  const starred = $derived([...new Set(stars.map(({ stage }) => stageName(stage.id)))]);
  const avatars = $derived(
    avatarsOpenedBetween(totalStars(learner) - stars.length, totalStars(learner)),
  );
  const news = $derived.by(() => {
    if (fixed)
      return [plural(fixed.length, 'You worked on {count} fact.', 'You worked on {count} facts.')];
    const lines = [
      met.length > 0 && plural(met.length, '{count} new fact.', '{count} new facts.'),
      known.length > 0 &&
        plural(known.length, 'You now know {count} more.', 'You now know {count} more.'),
    ].filter((line) => line !== false);
    return lines.length > 0
      ? lines
      : [plural(result.score, '{count} right answer.', '{count} right answers.')];
  });
</script>

{#if stars.length > 0}
  <div class="panel prizes">
    <div class="prize">
      <span class="stars">
        {#each { length: stars.length > STARS_SHOWN ? 1 : stars.length } as _, index (index)}
          <span style="animation-delay: {400 + 150 * index}ms">
            <Picture src={star} size="2.25rem" />
          </span>
        {/each}
      </span>
      <p>
        <strong>{plural(stars.length, '{count} new star!', '{count} new stars!')}</strong>
        {#if starred.length <= STAGES_NAMED}<small class="quiet">
            {formatList(starred, 'unit')}
          </small>{/if}
      </p>
    </div>
    {#if avatars.length > 0}
      <div class="prize">
        <span class="stars">
          {#each avatars.slice(0, STARS_SHOWN) as { id, name } (id)}
            <Picture src={avatarUrl(id)} size="2.25rem" alt={name()} />
          {/each}
        </span>
        <p>
          <strong>
            {plural(avatars.length, 'A new picture for you!', 'New pictures for you!')}
          </strong>
        </p>
      </div>
    {/if}
  </div>
{/if}
<div class="panel stack">
  <p><strong>{news.join(' ')}</strong></p>
  {#if facts.length > 0}
    <ul>
      {#each shown.map(problemOfFact) as problem, index (index)}
        <li><Sum text="{typeset(questionOf(problem))} = {formatNumber(solve(problem))}" /></li>
      {/each}
      {#if shown.length < facts.length}
        <li class="quiet">
          {plural(facts.length - shown.length, 'and {count} more', 'and {count} more')}
        </li>
      {/if}
    </ul>
  {/if}
  {#if part}
    {const all = $derived(factsOfPart(part))}
    {const count = $derived(countKnown(learner, all))}
    {#if count > 0}
      <Meter share={count / all.length} />
      <p class="quiet">{knownLine(part, count, all.length)}</p>
    {:else}
      <p class="quiet"><small>{t('You know a fact once you get it right on 3 days.')}</small></p>
    {/if}
  {/if}
</div>

<style>
  .stack {
    gap: 0.5rem;
  }
  strong {
    display: block;
    font-size: 1.1875rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.375rem;
    padding-bottom: 0.25rem;
  }
  li {
    padding: 0.125rem 0.5rem;
    border-radius: 0.625rem;
    background: var(--key);
    font-size: 0.9375rem;
    font-weight: 900;
  }
  .prizes {
    display: grid;
    justify-content: center;
    gap: 0.25rem;
    padding-block: 0.5rem;
  }
  .prize {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    text-align: start;
  }
  .prize strong {
    color: var(--yellow);
  }
  .stars {
    display: flex;
  }
  .stars > span {
    animation: earn 400ms ease-out backwards;
  }
  @keyframes earn {
    from {
      opacity: 0;
      transform: scale(2.5) rotate(-60deg);
    }
  }
</style>
