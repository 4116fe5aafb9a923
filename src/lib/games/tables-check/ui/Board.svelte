<script lang="ts">
  import { plural, t } from '../../../locales/text';
  import Announcer from '../../../ui/Announcer.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Hud from '../../../ui/Hud.svelte';
  import { playEffect } from '../../../ui/sound';
  import Words from '../../../ui/Words.svelte';
  import type { BoardProps } from '../../game';
  import Interlude from '../../shared/ui/Interlude.svelte';
  import { spoken } from '../../shared/ui/spoken';
  import TypedBoard from '../../shared/ui/TypedBoard.svelte';
  import { info } from '../info';
  import {
    ANSWER_TIME,
    PRACTICE_QUESTIONS,
    QUESTIONS,
    type CheckInput,
    type CheckSettings,
    type CheckView,
  } from '../rules/v1';

  let { view, phase, now, seats, send, menu }: BoardProps<CheckSettings, CheckView, CheckInput> =
    $props();

  const isWatched = $derived(seats.length === 0);
  const question = $derived(phase === 'countdown' ? null : view.question);
  const left = $derived(question ? view.until - now : ANSWER_TIME);
  const seconds = $derived(Math.ceil(left / 1000));
  const total = $derived(view.isPractice ? PRACTICE_QUESTIONS : QUESTIONS);

  function enter(): void {
    playEffect('tap');
    send('enter');
  }
</script>

{#snippet top()}
  <Hud {menu}>
    {#snippet start()}
      <Figure value={view.number} label={t('of {total}', { total })} testid="number" />
    {/snippet}
    {#snippet end()}
      <Figure value={seconds} label={plural(seconds, 'second', 'seconds')} testid="timer" />
    {/snippet}
  </Hud>
{/snippet}

{#if view.step === 'waiting'}
  <Interlude
    {top}
    picture={info.picture}
    heading={t('Ready for the check?')}
    text={t('25 questions, 6 seconds each')}
    start={isWatched ? undefined : () => send('start')}
  />
{:else}
  <TypedBoard
    {top}
    {question}
    typed={String(view.typed ?? '')}
    write={(digits) => send(digits ? Number(digits) : 'clear')}
    {enter}
    isOpen={phase === 'playing' && !isWatched && question !== null}
    {isWatched}
  >
    {#snippet over()}
      {#if view.isPractice}<Words text={t('Just for practice')} />{/if}
    {/snippet}
    {#snippet under()}
      {#if view.step === 'resting'}<p class="rest quiet"><Words text={t('Get ready…')} /></p>{/if}
    {/snippet}
  </TypedBoard>
{/if}
<Announcer
  urgent={question ? t('{sum}?', { sum: spoken(question) }) : ''}
  isPaused={phase === 'paused'}
/>

<style>
  .rest {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    font-size: 1.5rem;
    font-weight: 900;
  }
</style>
