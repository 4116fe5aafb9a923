<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../../locales/text';
  import Icon from '../../../ui/Icon.svelte';
  import type { PreflightProps } from '../../game';
  import { isVariant, type NBackSettings } from '../rules/variants';
  import Guide from './Guide.svelte';
  import { canBeHeard, guideField } from './readiness';
  import SoundCheck from './sound/SoundCheck.svelte';
  import { setAudioSession } from './sound/voice';
  import Intro from './variants/Intro.svelte';

  let { settings, preferences, setPreference, proceed, cancel }: PreflightProps<NBackSettings> =
    $props();

  let isGuiding = $state(untrack(() => !preferences[guideField(settings)]));
  let isGone = false;

  onDestroy(() => (isGone = true));

  async function endGuide(): Promise<void> {
    setPreference(guideField(settings), true);
    const isAudible = await canBeHeard(settings, preferences);
    if (isAudible && !isGone) proceed(settings);
    else isGuiding = false;
  }

  function leave(): void {
    setAudioSession('auto');
    cancel();
  }
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && leave()} />

<main class="sky fits-screen">
  <nav aria-label={t('Game')}>
    <button class="round" aria-label={t('Return to start')} onclick={leave}>
      <Icon name="back" />
    </button>
    {#if isGuiding && !isVariant(settings)}<button class="link" onclick={endGuide}>
        {t('Skip the guide')}
      </button>{/if}
  </nav>
  {#if !isGuiding}
    <SoundCheck {settings} {preferences} {setPreference} {proceed} />
  {:else if isVariant(settings)}
    <Intro mode={settings.mode} patterns={preferences.patterns} done={endGuide} />
  {:else}
    <Guide {settings} {preferences} done={endGuide} />
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(auto, 44rem) / minmax(0, 30rem);
    justify-content: center;
    align-content: center;
    height: 100dvh;
    min-height: 20rem;
    padding: var(--edges);
    text-align: center;
  }
  nav {
    display: flex;
    justify-content: space-between;
  }
  @media (width < 480px) {
    main {
      min-height: 32rem;
    }
  }
  @media (min-width: 480px) and (max-height: 480px) {
    main {
      grid-template-columns: minmax(0, 44rem);
    }
  }
</style>
