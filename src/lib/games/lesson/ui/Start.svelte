<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import rocket from 'virtual:picture/rocket';
  import { t } from '../../../locales/text';
  import { newLearner } from '../../../stats/learn/learner';
  import { nextStageAmong, planPlacement } from '../../../stats/learn/plan';
  import { currentStage, isPlaced } from '../../../stats/learn/progress';
  import { absorbSecondTap } from '../../../ui/input/double-tap';
  import { asksToPlay } from '../../../ui/input/enter';
  import Picture from '../../../ui/Picture.svelte';
  import type { StartProps } from '../../game';
  import type { LessonSettings } from '../../shared/rules/lesson-plan';
  import { lessonPace } from '../../shared/ui/lesson-preferences';
  import { stageName } from '../../shared/ui/stage-names';
  import { planFor } from '../plan';
  import { requestIn } from '../request';
  import Minutes from './Minutes.svelte';
  import WhereToStart from './WhereToStart.svelte';

  let {
    learner: stored,
    query,
    startsAtOnce,
    play,
    preferences,
    setPreference,
  }: StartProps<LessonSettings> = $props();

  const learner = $derived(stored ?? newLearner());
  const { stage: opened, stages, minutes, fix, isRefused } = $derived(requestIn(query));
  const stage = $derived(opened ?? nextStageAmong(learner, stages));
  const followsPath = $derived(!stage && fix.length === 0);
  let choosesAgain = $state(false);
  const needsPlace = $derived(followsPath && (choosesAgain || !isPlaced(learner)));
  const isStarting = untrack(() => startsAtOnce && !needsPlace && !isRefused);
  let heading: HTMLElement | undefined = $state();

  const start = (): void => play(planFor(learner, query, preferences));

  onMount(() => (isStarting ? start() : heading?.focus()));

  function startOnEnter(event: KeyboardEvent): void {
    if (heading && asksToPlay(event)) start();
  }
</script>

<svelte:window onkeydown={startOnEnter} />

{#if !isStarting}
  <div class="start">
    <div>
      {#if isRefused}<p class="problem">
          {t('That link names no lesson, so here is your own.')}
        </p>{/if}
    </div>
    {#if needsPlace}
      <WhereToStart choose={(from) => play(planPlacement(from, lessonPace(preferences)))} />
    {:else}
      <header>
        <Picture src={rocket} size="clamp(4rem, 18dvh, 9rem)" />
        <h1 bind:this={heading} tabindex="-1">
          {fix.length > 0 ? t('Fix these') : stageName((stage ?? currentStage(learner)).id)}
        </h1>
        <p class="quiet">{t('Type each answer. If you miss one, a picture shows you how.')}</p>
      </header>
      <div class="keys stack">
        {#if fix.length === 0 && minutes === 0}<Minutes {preferences} {setPreference} />{/if}
        <button
          class="key primary"
          data-testid="play"
          onclickcapture={absorbSecondTap}
          onclick={start}
        >
          {t('Start')}
        </button>
        {#if followsPath}
          <button class="link" onclick={() => (choosesAgain = true)}>
            {t('Find my place again')}
          </button>
        {/if}
      </div>
    {/if}
  </div>
{/if}

<style>
  .start {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    align-self: center;
    height: min(100%, 46rem);
    min-height: min-content;
    text-align: center;
  }
  header {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.75rem;
    padding-block: 1rem;
  }
  h1 {
    font-size: clamp(2rem, 9vw, 3.25rem);
  }
  .keys {
    justify-self: center;
    width: min(100%, 28rem);
  }
  .link {
    justify-content: center;
  }
</style>
