<script lang="ts">
  import { formatList } from '../../../locales/format';
  import Sentence from '../../../locales/Sentence.svelte';
  import { formatNumber, inContext, plural, t } from '../../../locales/text';
  import Figure from '../../../ui/Figure.svelte';
  import Hud from '../../../ui/Hud.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import type { BoardProps } from '../../game';
  import { modeName } from '../names';
  import { isHeard } from '../rules/cues';
  import type { SmartipantsView } from '../rules/rounds';
  import type { NBackInput } from '../rules/v2';
  import { isVariant, tracksOf, type NBackSettings } from '../rules/variants';
  import CueKeys from './CueKeys.svelte';
  import { presetWith } from './draft';
  import Grid from './Grid.svelte';
  import { lazyScreens } from './screens.svelte';
  import Sounds from './sound/Sounds.svelte';
  import { soundSetOf } from './sound/voice';
  import Standings from './Standings.svelte';
  import { describeSeen } from './stimuli';

  const SET_NAMES = $derived([t('single'), t('dual'), t('triple'), t('quad'), t('all five')]);

  let {
    view,
    settings,
    phase,
    clock,
    rate = 1,
    seats,
    players,
    rivals,
    preferences,
    send,
    pause,
    menu,
  }: BoardProps<NBackSettings, SmartipantsView, NBackInput> = $props();

  const { mode, n } = $derived(settings);
  const { round, back } = $derived(view);
  const tracks = $derived(tracksOf(settings));
  const screens = $derived(isVariant(settings) ? lazyScreens() : undefined);
  const variable = $derived('variable' in settings && settings.variable);
  const backChanges = $derived(variable || mode === 'reversed');
  const isPlaying = $derived(phase === 'playing');
  const isShowing = $derived(isPlaying && view.showing);
  const hasSight = $derived(!tracks.every(isHeard));
  const label = $derived.by(() => {
    if (isVariant(settings)) return modeName(mode);
    if (variable) return t('variable');
    // Classic has two cues too, but Dual is another preset.
    if (presetWith(tracks) === 'classic') return inContext('cues', 'Classic');
    return SET_NAMES[tracks.length - 1];
  });
  const announcement = $derived.by(() => {
    if (!isShowing) return '';
    const distance = backChanges && back ? t('{n} back', { n: back }) : '';
    return formatList([distance, describeSeen(view.stimuli)].filter(Boolean), 'unit');
  });
</script>

<div class={['nback', mode, { many: tracks.length > 2 }]}>
  <div class="top">
    <Hud {menu}>
      {#snippet start()}
        <Figure value={t('{n}-back', { n: (variable && back) || n })} {label} testid="back" />
      {/snippet}
      {#snippet end()}
        <Figure
          value="{formatNumber(round + 1)}/{formatNumber(view.roundCount)}"
          label={t('round')}
          testid="round"
        />
      {/snippet}
    </Hud>
    <Meter share={(round + 1) / view.roundCount} />
    {#if rivals.length > 0}<Standings me={players[0]} points={view.points} {rivals} />{/if}
  </div>

  {#if mode !== 'arithmetic'}
    <div class={['scene', { hasSight }]} data-testid="scene">
      {#if hasSight}
        <div class="sight">
          {#if mode !== 'squares'}
            <Grid
              stimuli={view.stimuli}
              {isShowing}
              patterns={preferences.patterns}
              centre={backChanges && back ? formatNumber(back) : undefined}
            />
          {:else if screens}
            <screens.Squares stimuli={view.stimuli} {isShowing} />
          {/if}
        </div>
      {/if}
      {#if tracks.some(isHeard)}
        <Sounds
          {view}
          {clock}
          {rate}
          {isShowing}
          {pause}
          set={soundSetOf(preferences)}
          isRunning={isPlaying || phase === 'countdown'}
          isMuted={!preferences.sound}
        />
      {/if}
    </div>

    <div class="answers">
      {#key back}
        <p class={['quiet', { backChanges }]} translate="yes" data-testid="prompt">
          {#if back === null}
            {t('Just remember, for now.')}
          {:else}
            <Sentence
              text={plural(
                back,
                'Same as <b>{count} round</b> back?',
                'Same as <b>{count} rounds</b> back?',
              )}
            />
          {/if}
        </p>
      {/key}
      <CueKeys {n} {tracks} {view} {phase} {preferences} {announcement} {send}>
        {#if mode === 'self-paced' && screens}
          <screens.NextKey {isPlaying} onpress={() => send('next')} />
        {/if}
      </CueKeys>
    </div>
  {:else if screens}
    <screens.Arithmetic
      {view}
      {phase}
      {send}
      isWatched={seats.length === 0}
      hasFeedback={preferences.feedback}
    />
  {/if}
</div>

<style>
  .nback {
    --figure-size: clamp(1.625rem, 8cqw, 1.875rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) var(--keys, 25cqh) / minmax(0, 36rem);
    justify-content: center;
    gap: 2cqh 1.5rem;
    height: 100%;
  }
  .many {
    --keys: 30cqh;
  }
  .self-paced {
    --keys: 34cqh;
  }
  .self-paced.many {
    --keys: max(13rem, 38cqh);
  }
  .arithmetic {
    --keys: max(13.25rem, 44cqh);
  }
  .top {
    display: grid;
    gap: 0.5rem;
  }
  .scene {
    display: grid;
    gap: 0.25rem;
    font-size: 12cqmin;
  }
  .hasSight {
    grid-template-rows: minmax(0, 1fr);
    grid-auto-rows: 1.875rem;
    font-size: 1.5rem;
  }
  .sight {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .answers {
    display: grid;
    grid-template-rows: minmax(1.75rem, auto) minmax(0, 1fr);
    gap: 0.375rem;
    padding-bottom: 4px;
    text-align: center;
  }
  p :global(strong) {
    color: var(--text);
  }
  .backChanges :global(strong) {
    color: var(--accent);
    font-size: 1.375em;
    line-height: 1;
  }
  /* The keys take one row, and the stimulus takes the room. */
  @container board (min-width: 44rem) and (min-height: 40rem) and (aspect-ratio <= 1.25) {
    .nback {
      --figure-size: 2.5rem;
      font-size: 1.25rem;
    }
    .nback:not(.arithmetic) {
      --keys: 21cqh;
      grid-template-columns: minmax(0, 1fr);
    }
    .nback.self-paced {
      --keys: 28cqh;
    }
  }
  @container board (aspect-ratio > 1.25) {
    .nback {
      grid-template: auto minmax(0, 1fr) / 1fr 1fr;
    }
    .top {
      grid-column: 1 / -1;
    }
  }
</style>
