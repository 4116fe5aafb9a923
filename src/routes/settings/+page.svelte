<script lang="ts">
  import { base } from '$app/paths';
  import type { Game, LazyScreens } from '$lib/games/game';
  import type { Settings } from '$lib/engine/record';
  import { GAME_IDS, loadGame } from '$lib/games/load';
  import { t } from '$lib/locales/text';
  import DigitsChoice from '$lib/profiles/DigitsChoice.svelte';
  import LanguageChoice from '$lib/profiles/language/LanguageChoice.svelte';
  import { player } from '$lib/profiles/player.svelte';
  import PlayerHeading from '$lib/profiles/PlayerHeading.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { enableEffects, playEffect, wakeAudio } from '$lib/ui/sound';
  import Switch from '$lib/ui/fields/Switch.svelte';
  import { onMount } from 'svelte';

  const SWITCHES = $derived([
    {
      field: 'sound',
      label: t('Sound'),
      help: t('Short effects for presses, points and endings.'),
    },
    { field: 'vibration', label: t('Vibration'), help: t('On devices that can vibrate.') },
  ] as const);

  let sections: { game: Game; screens: LazyScreens<Settings> }[] = $state.raw([]);
  let isLoading = $state(true);

  onMount(async () => {
    try {
      const games = (await Promise.all(GAME_IDS.map(loadGame))).flatMap((game) => game ?? []);
      sections = await Promise.all(
        games.map(async (game) => ({ game, screens: await game.lazy() })),
      );
    } finally {
      isLoading = false;
    }
  });

  function set(field: (typeof SWITCHES)[number]['field'], isOn: boolean): void {
    player.setPreference(field, isOn);
    enableEffects(player.preferences);
    if (field === 'sound' && isOn) wakeAudio();
    if (isOn) playEffect('right');
  }
</script>

<Page title={t('Settings')}>
  {#snippet header()}<PlayerHeading title={t('Settings')} />{/snippet}
  <div class="panel stack">
    <LanguageChoice onchoose={(tag) => player.setPreference('language', tag)} />
    <DigitsChoice
      bind:value={
        () => player.preferences.digits ?? 'latin',
        (digits) => player.setPreference('digits', digits)
      }
    />
  </div>
  <section class="panel stack">
    <h2 class="caption">{t('All games')}</h2>
    {#each SWITCHES as { field, label, help } (field)}
      <Switch
        {label}
        {help}
        bind:checked={() => player.preferences[field], (isOn) => set(field, isOn)}
      />
    {/each}
  </section>
  {#each sections as { game, screens } (game.info.id)}
    {#if screens.Preferences}
      <section class="panel stack" style="--accent: {game.info.colour}">
        <h2 class="caption">{game.info.title}</h2>
        <screens.Preferences
          preferences={player.preferences}
          setPreference={player.setPreference}
        />
      </section>
    {/if}
  {/each}
  <!-- Last, or the games' sections would push it from under a finger. -->
  {#if !isLoading}
    <a class="link" href="{base}/privacy">{t('Privacy: what is kept, and who sees it')}</a>
  {/if}
</Page>

<style>
  a {
    align-self: center;
    text-decoration: underline;
  }
</style>
