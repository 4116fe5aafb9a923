<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameRecord } from '../../engine/record';
  import { t } from '../../locales/text';
  import Dialog from '../../ui/Dialog.svelte';
  import { absorbSecondTapOnKey } from '../../ui/input/double-tap';
  import { browserDependencies } from '../session/browser';
  import { learnerFor } from '../session/planning';
  import type { Host } from '../session/host.svelte';
  import PauseDialog from './PauseDialog.svelte';
  import ResultView from './result/ResultView.svelte';

  /** What comes over and after a board: the pause and the result. */
  interface Props {
    host: Host;
    comparison?: Snippet<[GameRecord, string]>;
  }
  let { host, comparison }: Props = $props();

  const { game, screen, unconfirmedSettings, isEmbedded } = $derived(host);
  const toStart = (): void => host.showStart();
</script>

{#if screen.name === 'game' && screen.session.phase === 'paused'}
  <PauseDialog
    {game}
    session={screen.session}
    profileId={screen.autosave.profileId}
    resume={() => host.resume(screen.session)}
    leave={() => host.leave()}
  />
{/if}

{#await game.lazy() then screens}
  {#if screen.name === 'result'}
    <div onclickcapture={absorbSecondTapOnKey}>
      <ResultView
        {game}
        record={screen.record}
        profileId={screen.autosave.ownerId}
        isSaved={screen.isSaved}
        session={screen.session}
        play={(settings) => host.play(settings)}
        {toStart}
        {isEmbedded}
        {comparison}
        followUp={host.options.challenge?.followUp?.()}
        {screens}
        planning={{ query: host.query, loadLearner: () => learnerFor(game, browserDependencies) }}
      />
    </div>
  {/if}
{/await}

{#if unconfirmedSettings}
  <Dialog title={t('This is not the challenge')} oncancel={() => (host.unconfirmedSettings = null)}>
    <p class="quiet">
      {t('With other settings you play an ordinary game. It does not count for the challenge.')}
    </p>
    <button class="key primary" onclick={() => host.beginFresh(unconfirmedSettings)}>
      {t('Play an ordinary game')}
    </button>
    <button class="key" onclick={() => (host.unconfirmedSettings = null)}>
      {t('Back to the challenge')}
    </button>
  </Dialog>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
