<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import headphones from 'virtual:picture/headphone';
  import { sentenceCase } from '../../../../locales/sentence-case';
  import { t } from '../../../../locales/text';
  import Icon from '../../../../ui/Icon.svelte';
  import Picture from '../../../../ui/Picture.svelte';
  import Words from '../../../../ui/Words.svelte';
  import type { PreflightProps } from '../../../game';
  import { listCues } from '../../names';
  import { isHeard, silentCues } from '../../rules/cues';
  import { tracksOf, type NBackSettings } from '../../rules/variants';
  import { LETTERS, sideNames } from '../stimuli';
  import SoundChoice from './SoundChoice.svelte';
  import { setAudioSession, runningVoice, soundSetOf, startVoice, type Voice } from './voice';

  let {
    settings,
    preferences,
    setPreference,
    proceed,
  }: Omit<PreflightProps<NBackSettings>, 'cancel'> = $props();

  const cues = $derived(tracksOf(settings));
  const set = $derived(soundSetOf(preferences));
  const silent: NBackSettings = $derived.by(() => {
    if ('cues' in settings) return { ...settings, cues: silentCues(settings.cues) };
    return settings.mode === 'squares' ? { ...settings, audio: false } : settings;
  });
  const hasSides = $derived(cues.includes('side'));
  let voice: Voice | undefined = $state.raw(untrack(() => runningVoice(set)));
  let letter = $state(-1);
  let primary: HTMLElement | undefined = $state();

  const [title, advice] = $derived.by(() => {
    if (!preferences.sound) return [t('Sound is off'), t('This game has sounds to remember.')];
    if (!voice)
      return [
        t('Sound cannot play'),
        t('This game has sounds to remember, and this device will not play them right now.'),
      ];
    if (hasSides)
      return [
        t('Headphone check'),
        t('Put headphones on, and try each side. Can you tell them apart?'),
      ];
    return set === 'letters'
      ? [t('Sound check'), t('Turn the volume up. Can you hear the letter?')]
      : [t('Sound check'), t('Turn the volume up. Can you hear the tone?')];
  });

  const offer = $derived.by(() => {
    if (set === 'tones') return t('Hear another tone');
    if (letter < 0) return t('Hear a letter');
    return t('That was {letter}. Hear another', { letter: LETTERS[letter] });
  });

  $effect(() => primary?.focus());

  onMount(() => {
    if (preferences.sound && voice) void listen();
  });

  async function listen(side?: number, chosen = set): Promise<void> {
    if (!preferences.sound) setPreference('sound', true);
    voice = await startVoice(chosen);
    if (voice && cues.includes('audio')) letter = (letter + 1) % LETTERS.length;
    voice?.say({ audio: letter < 0 ? undefined : letter, side });
  }

  async function start(): Promise<void> {
    voice = runningVoice(set) ?? (await startVoice(set));
    if (!voice) return;
    for (const cue of cues.filter(isHeard)) setPreference(`smartipants.checked.${cue}`, true);
    proceed(settings);
  }

  function startSilent(): void {
    setAudioSession('auto');
    proceed(silent);
  }
</script>

<div class="check">
  <div class="words" role="status">
    <Picture src={headphones} size="min(6rem, 16dvh)" />
    <h1><Words text={title} /></h1>
    <p id="sound-advice" class="quiet"><Words text={advice} /></p>
  </div>
  <div class="stack">
    {#if preferences.sound && cues.includes('audio')}
      <SoundChoice {preferences} {setPreference} onchoose={(chosen) => listen(undefined, chosen)} />
    {/if}
    {#if !preferences.sound || !voice}
      <button
        bind:this={primary}
        class="key primary"
        aria-describedby="sound-advice"
        onclick={() => listen()}
      >
        <Words text={preferences.sound ? t('Try again') : t('Turn sound on')} />
      </button>
    {:else}
      <div class="row" dir={hasSides ? 'ltr' : undefined}>
        {#if hasSides}
          {#each sideNames() as side, index (index)}
            <button class="key" onclick={() => listen(index)}>{sentenceCase(side)}</button>
          {/each}
        {:else}
          <button class="key" onclick={() => listen()}>
            <Icon name="sound" />
            <Words text={offer} />
          </button>
        {/if}
      </div>
      <button
        bind:this={primary}
        class="key primary"
        aria-describedby="sound-advice"
        onclick={start}
      >
        {t('Yes, start')}
      </button>
    {/if}
    <button class="key silent" onclick={startSilent}>
      {t('Play without sound')}
      {#if 'cues' in silent}<small>{listCues(silent.cues)}</small>{/if}
    </button>
  </div>
</div>

<style>
  .check {
    --gap: 0.875rem;
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 1.5rem;
  }
  .words {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.5rem;
  }
  .row .key {
    padding-inline: 0.25rem;
  }
  .silent {
    flex-direction: column;
    gap: 0.125rem;
    min-height: 3.5rem;
  }
  small {
    font-weight: 600;
  }
  @media (min-width: 480px) and (max-height: 480px) {
    .check {
      grid-template: 1fr / 1fr 1fr;
      align-items: center;
    }
  }
</style>
