<script lang="ts">
  import { t } from '../../../locales/text';
  import Switch from '../../../ui/fields/Switch.svelte';
  import { keyOf } from '../../../ui/input/keys';
  import Words from '../../../ui/Words.svelte';
  import type { PreferenceProps } from '../../game';
  import { cueName } from '../names';
  import { CUES, type Cue } from '../rules/cues';
  import CoachSettings from './CoachSettings.svelte';
  import { bind, bindingOf, cueForKey, FIRST_KEYS, keyFor, keyName } from './keys';
  import SoundChoice from './sound/SoundChoice.svelte';
  import { VARIANTS } from './variants/texts';

  let { preferences, setPreference }: PreferenceProps = $props();

  let listening: Cue | null = $state(null);
  let note = $state('');
  let wasJustTaken = false;
  const isChanged = $derived(CUES.some((cue) => keyFor(cue, preferences) !== FIRST_KEYS[cue]));

  function listen(cue: Cue): void {
    listening = listening === cue ? null : cue;
    note = listening ? t('Press the new key for {cue}, or Escape.', { cue: cueName(cue) }) : '';
  }

  function take(event: KeyboardEvent): void {
    const [cue, key] = [listening, keyOf(event)];
    if (!cue || !key || key === 'shift') return;
    if (key === 'escape' || key === 'tab') return listen(cue);
    event.preventDefault();
    if (key.length > 1 && !key.startsWith('arrow')) {
      note = t('Choose a letter, a digit, a sign, an arrow or Space.');
      return;
    }
    const old = bindingOf(cue, preferences);
    const others = CUES.filter((other) => other !== cue);
    const holder = cueForKey(event, others, preferences);
    const change = { cue: cueName(cue), key: keyName(key) };
    note = holder
      ? t('{cue} is now {key}. {otherCue} had that key, and is now {otherKey}.', {
          ...change,
          otherCue: cueName(holder),
          otherKey: keyName(old.key),
        })
      : t('{cue} is now {key}.', change);
    if (holder) bind(holder, old, setPreference);
    bind(cue, { key, code: event.code }, setPreference);
    [listening, wasJustTaken] = [null, true];
  }

  // Space presses the focused button when it comes up, which would ask for a key again.
  function release(event: KeyboardEvent): void {
    if (wasJustTaken) event.preventDefault();
    wasJustTaken = false;
  }

  function reset(): void {
    for (const cue of CUES) bind(cue, null, setPreference);
    note = t('The keys are as they were at first.');
  }

  function repeatGuide(): void {
    setPreference('smartipants.guided', null);
    for (const mode of VARIANTS) setPreference(`smartipants.guided.${mode}`, null);
    setPreference('smartipants.checked.audio', null);
    setPreference('smartipants.checked.side', null);
    note = t('Your next game starts with the guide.');
  }
</script>

<svelte:window onkeydown={take} onkeyup={release} />

<div class="stack choices">
  <Switch
    label={t('Feedback')}
    help={t('A right or wrong signal for each n-back press.')}
    bind:checked={() => preferences.feedback, (isOn) => setPreference('feedback', isOn)}
  />
  <Switch
    label={t('Colour patterns')}
    help={t('Each n-back colour gets a pattern too.')}
    bind:checked={() => preferences.patterns, (isOn) => setPreference('patterns', isOn)}
  />
  <CoachSettings {preferences} {setPreference} />
  <strong>{t('Sounds to remember')}</strong>
  <SoundChoice {preferences} {setPreference} />
  <small class="quiet">{t('Tones need no language. Your scores count the same with both.')}</small>
</div>
<ul class="stack" aria-label={t('Keys')}>
  {#each CUES as cue (cue)}
    {const name = $derived(keyName(keyFor(cue, preferences)))}
    <li>
      {cueName(cue)}
      <button
        class={['key', { pressed: listening === cue }]}
        aria-label={t('{key}, the key for {cue}. Change', { key: name, cue: cueName(cue) })}
        aria-pressed={listening === cue}
        translate="no"
        onclick={() => listen(cue)}
      >
        <bdi>{listening === cue ? '…' : name}</bdi>
      </button>
    </li>
  {/each}
</ul>
<p class="quiet" role="status"><Words text={note || t('Choose a key to change it.')} /></p>
<div class="row">
  <button class="key" disabled={!isChanged} onclick={reset}>{t('Reset keys')}</button>
  <button class="key" onclick={repeatGuide}>{t('Guide me again')}</button>
</div>

<style>
  /* The fields stand on a panel of their own colour. */
  .choices {
    --surface: var(--background);
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 800;
  }
  li button {
    min-width: 4.5rem;
    min-height: 2.75rem;
  }
  .pressed {
    --key: var(--accent);
    color: var(--background);
  }
  p {
    font-size: 0.875rem;
  }
  .row {
    margin-bottom: 0.25rem;
  }
</style>
