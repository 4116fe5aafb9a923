<script lang="ts">
  import type { Settings } from '../../../engine/record';
  import { formatNumber, plural, t } from '../../../locales/text';
  import Announcer from '../../../ui/Announcer.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Hud from '../../../ui/Hud.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { keyOf } from '../../../ui/input/keys';
  import Meter from '../../../ui/Meter.svelte';
  import { press } from '../../../ui/input/press';
  import { playEffect } from '../../../ui/sound';
  import type { BoardProps } from '../../game';
  import { typeset } from '../rules/problem';
  import type { QuizView } from '../rules/quiz';
  import { onChange } from './on-change.svelte';
  import { spoken } from './spoken';
  import Sum from './Sum.svelte';
  import { STAGE_COLOURS, stageOf } from './time-left';
  import TimeLeft from './TimeLeft.svelte';

  let { view, phase, now, send, menu }: BoardProps<Settings, QuizView, number> = $props();

  const { feedback, choices } = $derived(view);
  const wasRight = $derived(feedback?.chosen === feedback?.right);
  const isShown = $derived(phase === 'playing' || phase === 'over');
  const timeLeft = $derived(Math.max(0, (view.deadline ?? 0) - Math.max(0, now)));
  const stage = $derived(stageOf(timeLeft));

  const question = $derived.by(() => {
    if (!isShown || feedback) return '';
    const [first, second, third] = choices;
    const sum = spoken(view.question);
    return t('{sum}. {first}, or {second}, or {third}?', { sum, first, second, third });
  });
  const verdict = $derived.by(() => {
    if (!feedback) return '';
    return wasRight ? t('Right.') : t('No, {answer}.', { answer: choices[feedback.right] });
  });

  onChange(
    () => feedback?.until,
    () => feedback && playEffect(wasRight ? 'right' : 'wrong'),
  );

  function signed(value: number): string {
    return value > 0 ? `+${formatNumber(value)}` : typeset(formatNumber(value));
  }

  function chooseByKey(event: KeyboardEvent): void {
    const index = ['1', '2', '3'].indexOf(keyOf(event) ?? '');
    if (index >= 0) send(index);
  }
</script>

<svelte:window onkeydown={chooseByKey} />

<div class="quiz">
  <div class="top">
    <Hud {menu}>
      {#snippet start()}
        {#if view.deadline === null}
          <Figure
            value="{formatNumber(view.number)}/{formatNumber(view.questionLimit ?? 0)}"
            label={t('question')}
          />
        {:else}
          <TimeLeft left={timeLeft} />
        {/if}
      {/snippet}
      {#snippet end()}
        <Figure
          value={typeset(formatNumber(view.score))}
          label={plural(view.score, 'point', 'points')}
          testid="score"
          pops
        >
          {#if feedback?.points}
            <b dir="ltr" class={['pop', { loss: !wasRight }]}>{signed(feedback.points)}</b>
          {/if}
        </Figure>
      {/snippet}
    </Hud>
    {#if view.startingTime === null}
      <Meter share={(view.number - 1) / (view.questionLimit ?? 1)} />
    {:else}
      <Meter
        share={timeLeft / view.startingTime}
        colour={stage === 'regular' ? undefined : STAGE_COLOURS[stage]}
      />
    {/if}
  </div>

  <div class="box">
    {#if isShown}<strong data-testid="question"><Sum text={typeset(view.question)} /></strong>{/if}
    {#if feedback?.time}
      <b class={['time', { loss: !wasRight }]}>
        {t('{seconds} s', { seconds: signed(feedback.time / 1000) })}
      </b>
    {/if}
  </div>

  <!-- In an application, a screen reader leaves the digits to the game. -->
  <div
    class="choices"
    role="application"
    aria-label={t('Answer with 1, 2 or 3')}
    tabindex="-1"
    data-first-focus
  >
    {#each choices as choice, index (index)}
      <button
        class={[
          'key',
          {
            right: feedback?.right === index,
            wrong: feedback?.chosen === index && !wasRight,
            pressed: feedback?.chosen === index,
          },
        ]}
        data-testid={isShown ? 'choice' : undefined}
        data-key={index + 1}
        aria-label={isShown ? undefined : t('Answer {number}', { number: index + 1 })}
        aria-disabled={phase !== 'playing' || feedback !== null}
        {@attach press(() => send(index))}
      >
        {#if isShown}<Sum text={String(choice)} />{/if}{#if feedback?.right === index}<Icon
            name="check"
          />{:else if feedback?.chosen === index}<Icon name="cross" />{/if}
      </button>
    {/each}
  </div>
  <Announcer urgent={verdict} calm={question} isPaused={phase === 'paused'} />
</div>

<style>
  .quiz {
    display: grid;
    grid-template: auto 5fr 6.5fr / minmax(0, 36rem);
    justify-content: center;
    gap: 2.4cqh 1.5rem;
    height: 100%;
  }
  .top {
    display: grid;
    gap: 0.5rem;
  }
  b {
    display: inline-block;
    color: var(--yellow);
    font-size: 1.25rem;
    font-weight: 900;
  }
  .time:not(.loss) {
    color: var(--right);
  }
  .loss {
    color: var(--wrong);
  }
  .box {
    position: relative;
    display: grid;
    place-items: center;
    border: 3px solid var(--accent);
    border-radius: 1.75rem;
    background: var(--surface);
    container-type: size;
  }
  .box strong {
    font-size: min(16.5cqw, 55cqh);
    white-space: nowrap;
  }
  .time {
    position: absolute;
    top: 0.625rem;
    inset-inline-start: 1rem;
  }
  .choices {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: 2.4cqh;
    padding: 0 5% 4px;
  }
  button {
    --stroke: 3.5;
    position: relative;
    min-height: 2.75rem;
    border-radius: 50%;
    font-size: clamp(1.75rem, 6cqh, 3.25rem);
    white-space: nowrap;
  }
  button :global(svg) {
    position: absolute;
    inset-inline-end: 12%;
    font-size: 0.75em;
  }
  .right,
  .wrong {
    --key: var(--right);
    --key-edge: color-mix(in srgb, var(--key) 60%, #000);
    color: var(--background);
  }
  .wrong {
    --key: var(--wrong);
  }
  @media (hover: hover) and (pointer: fine) {
    button::before {
      position: absolute;
      inset-inline-start: 9%;
      font-size: 0.9375rem;
      font-weight: 600;
      content: attr(data-key) / '';
    }
  }
  @container board (aspect-ratio > 1.25) {
    .quiz {
      grid-template: auto minmax(0, 1fr) / 3fr 2fr;
      row-gap: 0.75rem;
    }
    .top {
      grid-column: 1 / -1;
    }
    .choices {
      gap: 0.75rem;
      padding-inline: 0;
    }
  }
  /* Zoomed far in, the question and its answers must still show together. */
  @media (max-width: 480px) and (max-height: 448px) {
    .quiz {
      grid-template-rows: auto 1fr 4rem;
      height: calc(100dvh - 1.75rem);
    }
    .choices {
      grid-template-columns: repeat(3, 1fr);
      padding-inline: 0;
    }
    button {
      padding: 0;
      font-size: 1.375rem;
    }
    button::before {
      content: none;
    }
    button :global(svg) {
      inset-inline-end: auto;
      bottom: 0;
    }
  }
</style>
