<script lang="ts">
  import rocket from 'virtual:picture/rocket';
  import { formatNumber, t } from '../../../locales/text';
  import Announcer from '../../../ui/Announcer.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { absorbSecondTap } from '../../../ui/input/double-tap';
  import { press } from '../../../ui/input/press';
  import Meter from '../../../ui/Meter.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import { playEffect, wakeAudio } from '../../../ui/sound';
  import Words from '../../../ui/Words.svelte';
  import type { BoardProps } from '../../game';
  import { factId, LARGEST_ANSWER } from '../../shared/rules/fact-id';
  import { knownFacts, type LessonSettings } from '../../shared/rules/lesson-plan';
  import { questionOf, solve, typeset, type Problem } from '../../shared/rules/problem';
  import { onChange } from '../../shared/ui/on-change.svelte';
  import Sum from '../../shared/ui/Sum.svelte';
  import TypedBoard from '../../shared/ui/TypedBoard.svelte';
  import type { LessonInput, LessonView } from '../rules/v1';
  import { strategyFor } from '../teaching/teach';
  import { isNewFact, sentencesOf, verdictOf } from './speech';
  import Teaching from './Teaching.svelte';
  import { Reader } from './voice.svelte';

  let {
    view,
    settings,
    phase,
    seats,
    preferences,
    send,
    menu,
  }: BoardProps<LessonSettings, LessonView, LessonInput> = $props();

  const reader = new Reader();
  const isWatched = $derived(seats.length === 0);
  const isOpen = $derived(phase === 'playing' && !isWatched);
  const known = $derived(knownFacts(settings));
  const knows = (problem: Problem): boolean => known.has(factId(problem));
  const strategy = $derived(view.step === 'ask' ? null : strategyFor(view.problem, knows));
  const sentences = $derived(sentencesOf(view, strategy));
  const announcement = $derived(
    [...verdictOf(view), ...(view.tries > 0 ? [] : sentences)].join(' '),
  );

  let board: TypedBoard;
  let typed = $state('');
  let rightAnswers = $state(0);
  /** The fact that was just answered rightly. */
  let solved: Problem | null = $state.raw(null);

  onChange(
    () => view.number,
    () => reader.stop(),
  );
  onChange(
    () => phase,
    () => reader.stop(),
  );

  function write(digits: string): void {
    // A lesson starts with no press on its page, so its first key wakes the sound.
    if (preferences.sound) wakeAudio();
    if (digits && !typed) send('typing');
    typed = digits;
  }

  function submit(input: number | 'unknown'): void {
    if (!isOpen) return;
    const { problem } = view;
    typed = '';
    send(input);
    solved = view.last === 'right' ? problem : null;
    if (solved) rightAnswers += 1;
    playEffect(solved ? 'right' : 'tap');
  }

  function giveUp(): void {
    submit('unknown');
    board.focus();
  }
</script>

{#snippet teaching()}
  {#key view.number}{#if strategy}<Teaching {strategy} />{/if}{/key}
{/snippet}

<div class={['lesson', { canSend: typed }]}>
  <TypedBoard
    bind:this={board}
    question={view.question}
    {typed}
    {write}
    enter={() => typed && submit(Number(typed))}
    {isOpen}
    {isWatched}
    longest={String(LARGEST_ANSWER).length}
    {rightAnswers}
    placeholder={view.tries > 0 ? String(view.answer) : ''}
    card={strategy ? teaching : undefined}
  >
    {#snippet top()}
      <div class="top">
        <div
          class="bar"
          role="progressbar"
          aria-label={t('Lesson so far')}
          aria-valuenow={Math.floor(100 * view.progress)}
        >
          <Meter share={view.progress} />
          <span class="lane">
            <span class="flight" style="--progress: {view.progress}">
              <Picture src={rocket} size="1.875rem" />
            </span>
          </span>
        </div>
        {#if reader.canRead}
          <button
            class="round"
            aria-label={t('Read it to me')}
            {@attach press(() => reader.read(sentences.join(' ')))}
          >
            <Icon name="sound" />
          </button>
        {/if}
        {@render menu()}
      </div>
    {/snippet}
    {#snippet over()}
      {#if strategy}
        {#if isNewFact(view)}
          <b class="new"><Words text={t('New!')} /></b>
        {:else if view.given !== null}
          <b class="miss">
            <Icon name="cross" /><Words text={t('Not {answer}.', { answer: view.given })} />
          </b>
        {/if}
        <Words text={t('Now you type it.')} />
      {:else if solved && !typed && factId(solved) !== view.fact}
        {#key view.number}
          <b class="solved pop" aria-hidden="true">
            <Icon name="check" />
            <Sum text="{typeset(questionOf(solved))} = {formatNumber(solve(solved))}" />
          </b>
        {/key}
      {/if}
    {/snippet}
    {#snippet under()}
      {#if !strategy && !isWatched}
        <button class="key unknown" onclickcapture={absorbSecondTap} onclick={giveUp}>
          <Words text={t("I don't know yet")} />
        </button>
      {/if}
    {/snippet}
  </TypedBoard>
</div>
<Announcer urgent={announcement} isPaused={phase === 'paused'} />

<style>
  .lesson {
    display: contents;
  }
  /* Shows a child who cannot read which key comes next. */
  .canSend :global([role='group'] > .key:last-child) {
    --key: var(--accent);
    --key-edge: color-mix(in srgb, var(--accent) 62%, #000);
    color: var(--background);
  }
  /* An answer that is there to be copied must not look typed. */
  .lesson :global(input::placeholder) {
    opacity: 0.6;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .bar {
    position: relative;
    flex: 1;
    margin-inline: 0.75rem 1rem;
  }
  .lane {
    position: absolute;
    inset: -1rem -1.25rem;
    padding: 0.4375rem 1.25rem;
    overflow: clip;
    pointer-events: none;
  }
  .flight {
    display: block;
    transform: translateX(calc(var(--inline-sign) * (var(--progress) * 100% - 0.9375rem)));
  }
  .flight :global(img) {
    transform: scaleX(var(--inline-sign)) rotate(45deg);
  }
  .bar > :global(div) {
    height: 0.75rem;
    border-radius: 0.375rem;
  }
  .bar :global(span) {
    transition: transform 300ms;
  }
  b {
    font-weight: 900;
  }
  .new {
    color: var(--yellow);
  }
  .miss {
    color: #ff9d9d;
  }
  .solved {
    display: block;
    color: var(--right);
    font-size: 1.25em;
  }
  .unknown {
    min-height: 2.75rem;
    color: #d5d8f5;
  }
</style>
