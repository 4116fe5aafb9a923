<script lang="ts">
  import { base } from '$app/paths';
  import comet from 'virtual:picture/comet';
  import saturn from 'virtual:picture/ringed-planet';
  import rocket from 'virtual:picture/rocket';
  import trophy from 'virtual:picture/trophy';
  import { stagePath } from '../../games/lesson-paths';
  import type { Part } from '../../games/shared/rules/path';
  import { LEARN_COLOUR, partName, stageName } from '../../games/shared/ui/stage-names';
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { t } from '../../locales/text';
  import type { Learner } from '../../stats/learn/learner';
  import { countKnown, currentStage, partCompletedOn, starsOf } from '../../stats/learn/progress';
  import Picture from '../../ui/Picture.svelte';
  import { stageSign } from '../../fact-map/fact-text';
  import { stagesOf } from '../../fact-map/parts';
  import Stars from './Stars.svelte';
  import Stop from './Stop.svelte';

  const COLOURS = ['#ffc53d', '#ff8fc7', '#4cd7f6', '#ff9466', '#b79cff', '#a8e063'];
  /** By the row that each stands beside. */
  const SCENERY: Partial<Record<number, string>> = { 0: saturn, 5: comet };

  let { learner, part }: { learner: Learner; part: Part } = $props();
  const current = $derived(currentStage(learner));
</script>

<ol aria-label={partName(part)}>
  {#each stagesOf(part) as stage, row (stage.id)}
    {const known = $derived(countKnown(learner, stage.facts))}
    {const stars = $derived(starsOf(learner, stage))}
    {const isCurrent = $derived(stage.id === current.id)}
    {const isReached = $derived(stars > 0 || stage.index < current.index)}
    {const colour = $derived(isReached ? COLOURS[stage.index % COLOURS.length] : undefined)}
    {const scenery = $derived(SCENERY[row])}
    <li class={{ passed: stage.index < current.index }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0C70 0 100 30 100 100" />
      </svg>
      {#if scenery}<span class="scenery"><Picture src={scenery} size="100%" /></span>{/if}
      <Stop
        href={base + stagePath(stage.id)}
        colour={isCurrent ? LEARN_COLOUR : colour}
        {isCurrent}
      >
        {#snippet face()}
          <span class={{ table: stage.table }}><Sum text={stageSign(stage)} /></span>
          {#if isCurrent}<span class="rocket"><Picture src={rocket} size="100%" /></span>{/if}
        {/snippet}
        <strong>{stageName(stage.id)}</strong>
        {#if known > 0 && known < stage.facts.length}
          <small class="quiet">
            {t('{known} of {total} known', { known, total: stage.facts.length })}
          </small>
        {/if}
        <Stars count={stars} />
      </Stop>
    </li>
  {/each}
  <li>
    <Stop
      href="{base}/print?sheet=certificate&part={part}"
      colour={partCompletedOn(learner, part) === null ? undefined : '#fff3c4'}
    >
      {#snippet face()}<Picture src={trophy} size="2.25em" />{/snippet}
      <strong>{t('Certificate')}</strong>
    </Stop>
  </li>
</ol>

<style>
  ol {
    --planet-size: 64px;
    /* From the edge to the middle of a planet. */
    --reach: 41%;
    padding-block: 0.5rem;
  }
  li {
    --direction: row;
    --towards: end;
    --flip: var(--inline-sign);
    position: relative;
    display: flex;
    align-items: center;
    min-height: calc(var(--planet-size) * 1.375);
  }
  li:nth-child(even) {
    --direction: row-reverse;
    --towards: start;
    --flip: calc(var(--inline-sign) * -1);
    justify-content: end;
  }
  svg {
    position: absolute;
    inset-block-start: 50%;
    inset-inline-start: var(--reach);
    width: calc(100% - 2 * var(--reach));
    height: 100%;
    overflow: visible;
    scale: var(--flip) 1;
  }
  path {
    fill: none;
    stroke: #474d80;
    stroke-width: 5;
    stroke-dasharray: 0 11;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .passed path {
    stroke: var(--accent);
  }
  .table {
    font-size: 1.25em;
  }
  .rocket {
    position: absolute;
    inset-block-start: -0.75em;
    inset-inline-end: -1em;
    width: 2em;
    height: 2em;
  }
  li:nth-child(even) .rocket {
    inset-inline: -1em auto;
    scale: -1 1;
  }
  .scenery {
    position: absolute;
    inset-inline-end: 6%;
    width: 40px;
    height: 40px;
    opacity: 0.7;
  }
  li:nth-child(even) .scenery {
    inset-inline: 6% auto;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    ol {
      --planet-size: 76px;
      --reach: 38%;
      font-size: 1.125rem;
    }
  }
</style>
