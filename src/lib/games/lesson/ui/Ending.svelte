<script lang="ts">
  import { base } from '$app/paths';
  import rocket from 'virtual:picture/rocket';
  import { t } from '../../../locales/text';
  import { dayAt } from '../../../stats/days';
  import { learnerFrom, type Learner } from '../../../stats/learn/learner';
  import { currentStage, isDoneOn } from '../../../stats/learn/progress';
  import { absorbSecondTap } from '../../../ui/input/double-tap';
  import { asksToPlay } from '../../../ui/input/enter';
  import Picture from '../../../ui/Picture.svelte';
  import Words from '../../../ui/Words.svelte';
  import type { EndingProps } from '../../game';
  import type { LessonSettings } from '../../shared/rules/lesson-plan';
  import { STAGES } from '../../shared/rules/path';
  import { stageName } from '../../shared/ui/stage-names';
  import { planFor } from '../plan';
  import { requestIn } from '../request';
  import Changes from './Changes.svelte';

  let {
    record,
    query,
    loadLearner,
    preferences,
    play,
    toStart,
    isEmbedded,
  }: EndingProps<LessonSettings> = $props();

  const { mode } = $derived(record.settings);
  const isWhole = $derived(record.ending === 'finished');
  const hasPlace = $derived(mode === 'placement' && isWhole);
  let learner: Learner | undefined = $state.raw();
  let root: HTMLElement;

  $effect(() => {
    let isStale = false;
    // A device that cannot save still knows what this game showed.
    void loadLearner().then((loaded) => isStale || (learner = loaded ?? learnerFrom([record])));
    return () => (isStale = true);
  });

  const heading = $derived.by(() => {
    if (!isWhole) return t('That is all for now');
    if (mode === 'placement') return t('We found your place!');
    if (mode === 'fix') return t('Good work!');
    const { settings } = record;
    const hasWorkLeft = settings.mode === 'lesson' && requestIn(query).minutes > settings.minutes;
    if (hasWorkLeft) return t('Good work!');
    // A lesson that began before midnight was yesterday's.
    return !learner || isDoneOn(learner, dayAt(new Date())) ? t('Today is done!') : t('Good work!');
  });

  async function next(): Promise<void> {
    play(planFor(learner ?? (await loadLearner()) ?? learnerFrom([record]), query, preferences));
  }

  function goOnByEnter(event: KeyboardEvent): void {
    if (!asksToPlay(event) || document.querySelector('[inert]')) return;
    root.querySelector<HTMLElement>('.primary')?.click();
  }
</script>

<svelte:window onkeydown={goOnByEnter} />

<div bind:this={root} class="ending" data-testid={mode === 'placement' ? 'placed' : 'lesson-end'}>
  <div class="news">
    <div class="rocket"><Picture src={rocket} size="clamp(3.5rem, 13dvh, 9rem)" /></div>
    <h2 tabindex="-1" aria-describedby="lesson-news"><Words text={heading} /></h2>
    <div id="lesson-news" class="stack">
      {#if learner && hasPlace}
        <p class="panel first">
          <span class="caption">{t('We start with')}</span>
          <strong>
            {record.result.stats.place < STAGES.length
              ? stageName(currentStage(learner).id)
              : t('A bit of everything')}
          </strong>
        </p>
      {:else if learner && mode !== 'placement'}
        <Changes {record} {learner} />
      {/if}
    </div>
  </div>
  <div class="keys stack" onclickcapture={absorbSecondTap}>
    {#if hasPlace}
      <button class="key primary" onclick={next}>{t('Start')}</button>
    {:else if isEmbedded}
      <button class="key primary" onclick={toStart}>{t('Done')}</button>
    {:else}
      <a class="key primary" href="{base}/{requestIn(query).stage ? 'learn' : ''}">{t('Done')}</a>
      {#if mode === 'lesson'}
        <div class="row">
          <a class="key" href="{base}/learn">{t('See my path')}</a>
          <button class="key" onclick={next}>{t('One more')}</button>
        </div>
      {/if}
    {/if}
  </div>
</div>

<style>
  .ending {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    justify-self: center;
    gap: 1rem;
    width: min(100%, 30rem);
    text-align: center;
  }
  .news {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 1.8dvh;
  }
  @media (min-height: 26rem) {
    .keys {
      position: sticky;
      bottom: 0;
      margin-block: -0.5rem -1rem;
      padding-block: 0.5rem 1rem;
      background: var(--background);
    }
  }
  @media (min-width: 36rem) and (max-height: 34rem) {
    .ending {
      grid-template: 1fr / minmax(0, 3fr) minmax(0, 2fr);
      align-items: start;
      width: 100%;
    }
    .keys {
      margin-top: 3.5rem;
    }
    .rocket {
      display: none;
    }
  }
  .rocket {
    justify-self: center;
    animation: fly-in 600ms ease-out;
  }
  h2 {
    font-size: clamp(1.75rem, 8.5vw, 2.75rem);
  }
  .first {
    display: grid;
    gap: 0.25rem;
    padding-block: 1.25rem;
  }
  .first strong {
    color: var(--accent);
    font-size: 1.75rem;
  }
  @keyframes fly-in {
    from {
      opacity: 0;
      transform: translate(-4rem, 4rem);
    }
  }
</style>
