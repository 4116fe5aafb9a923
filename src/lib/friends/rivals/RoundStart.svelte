<script lang="ts">
  import { untrack } from 'svelte';
  import type { Deal, GameSummary } from '../../engine/record';
  import { newestRules } from '../../games/game';
  import { t } from '../../locales/text';
  import EndedElsewhere from '../../play/screens/EndedElsewhere.svelte';
  import { asksToPlay } from '../../ui/input/enter';
  import type { Host } from '../../play/session/host.svelte';
  import { player } from '../../profiles/player.svelte';
  import type { NextGame } from '../../stats/rivals/rivalry';
  import { storage } from '../../storage/device-storage';
  import { watch } from '../../storage/watch.svelte';
  import Switch from '../../ui/fields/Switch.svelte';
  import { absorbSecondTap } from '../../ui/input/double-tap';
  import Picture from '../../ui/Picture.svelte';
  import Words from '../../ui/Words.svelte';
  import { loadUsualScore } from './actions';
  import { dealAtLevel } from './own-level';
  import { scoreText } from './wording';

  /** The next game of a rivalry. In a fair one the player chooses their own level. */
  interface Props {
    host: Host;
    next: NextGame;
    /** The rival's. */
    name: string;
    play: (deal: Deal, isFair: boolean) => void;
  }
  let { host, next, name, play }: Props = $props();

  const { game, setup } = untrack(() => host);
  let isFair = $state(untrack(() => next.isFair));
  let form: HTMLElement | undefined = $state();

  const level = $derived(setup.settings && setup.withAdminSettings(setup.settings));
  const isForTwo = $derived(level !== null && newestRules(game).seats(level) !== 1);
  const usual = watch(
    () => [player.id, isFair && level],
    async (repositories, [profileId, settings]) =>
      settings && loadUsualScore(repositories, profileId, { game: game.info.id, settings }),
  );
  const title = $derived(
    isFair
      ? game.info.title
      : t('{title}, {settings}', {
          title: game.info.title,
          settings: game.info.describe(next.deal.settings),
        }),
  );
  const task = $derived(
    next.offer
      ? t('{name} got {score}. Your first try counts.', {
          name,
          score: scoreText(game.info.id, next.offer.theirs).text,
        })
      : t('You go first. Then send this game to your rival.'),
  );

  async function pastGames(): Promise<GameSummary[]> {
    const { id } = player;
    const games = await storage.attempt(({ recentGames }) =>
      recentGames(id, game.info.id, Infinity),
    );
    return games ?? [];
  }

  async function start(): Promise<void> {
    if (!isFair) return play(next.deal, false);
    if (!level || isForTwo)
      return form?.querySelector<HTMLElement>('[aria-invalid="true"], [role="alert"]')?.focus();
    setup.remember();
    const { screen } = host;
    const deal = await dealAtLevel(game, $state.snapshot(level), next.deal.seed, player.id);
    // A second Enter during the wait must not begin the round again.
    if (host.screen === screen) play(deal, true);
  }
</script>

<svelte:window onkeydown={(event) => asksToPlay(event) && start()} />

<EndedElsewhere {host} />
<section class="panel stack" aria-labelledby="next-game">
  <div class="game">
    <Picture src={game.info.picture} size="2.5rem" />
    <div>
      <h2 id="next-game"><Words text={title} /></h2>
      <p class="quiet"><Words text={task} /></p>
    </div>
  </div>
  {#if !next.offer}
    <Switch
      label={t('Fair rivalry')}
      help={t('You each play your own level, against your own usual score.')}
      bind:checked={isFair}
    />
  {:else if isFair}
    <p class="quiet">{t('You each play your own level, against your own usual score.')}</p>
  {/if}
</section>
{#if isFair}
  <fieldset bind:this={form} class="stack">
    <legend class="unseen">{t('Settings')}</legend>
    {#if game.SettingsForm}<game.SettingsForm
        bind:draft={setup.draft}
        errors={setup.errors}
        {pastGames}
        preferences={player.preferences}
        setPreference={player.setPreference}
      />{/if}
    {#if isForTwo}
      <p class="problem note" role="alert" tabindex="-1">{t('Choose a game for one player.')}</p>
    {:else if level && usual.current === null}
      <p class="quiet note">{t('You have no usual score here yet, so a whole game is 100%.')}</p>
    {/if}
  </fieldset>
{/if}
<button class="key primary" data-testid="play" onclickcapture={absorbSecondTap} onclick={start}>
  {t('Play')}
</button>

<style>
  .game {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.1875rem;
  }
  p {
    font-size: 0.9375rem;
  }
  .note {
    text-align: center;
  }
</style>
