<script lang="ts">
  import { onMount, untrack, type Component, type Snippet } from 'svelte';
  import type { GameRecord, Settings } from '../../engine/record';
  import type { PreflightProps } from '../../games/game';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { afterPaint } from '../../ui/after-paint';
  import Icon from '../../ui/Icon.svelte';
  import { absorbSecondTapOnKey } from '../../ui/input/double-tap';
  import { keyOf } from '../../ui/input/keys';
  import { stage } from '../../ui/stage.svelte';
  import Words from '../../ui/Words.svelte';
  import { notDownloaded } from '../../ui/not-downloaded';
  import type { Host } from '../session/host.svelte';
  import { limitWarning } from '../session/limit';
  import RivalScores from './RivalScores.svelte';
  import Stage from './Stage.svelte';

  /** Shows all that comes after the start view. It is mounted with that view, to load its parts early. */
  interface Props {
    host: Host;
    comparison?: Snippet<[GameRecord, string]>;
    /** Whether the game's own `Start` is its start view, which loads late like the rest. */
    showsStart: boolean;
  }
  let { host, comparison, showsStart }: Props = $props();

  let lazy: typeof import('./lazy') | undefined = $state.raw();
  let Preflight: Component<PreflightProps<Settings>> | undefined = $state.raw();
  /** The preflight, or the pause and result views, did not arrive. */
  let hasFailed = $state(false);

  const { game, screen, isEmbedded } = $derived(host);
  const session = $derived('session' in screen ? screen.session : undefined);
  const resultFillsScreen = $derived(
    lazy && screen.name === 'result' && !game.ending(screen.record).overBoard,
  );

  const isRunning = $derived(session?.phase === 'countdown' || session?.phase === 'playing');

  const needsLateScreen = $derived.by(() => {
    if (screen.name === 'start') return showsStart;
    return screen.name === 'preflight' ? !Preflight : !isRunning;
  });

  // To start a challenge again would spend its first try.
  const canRestart = $derived(session?.opening.origin === 'fresh');

  onMount(() => {
    afterPaint()
      .then(() => Promise.all([import('./lazy'), game.lazy(), loadPreflight()]))
      .then(([parts]) => (lazy = parts))
      .catch(() => (hasFailed = true));
  });

  $effect(() => {
    if (stage.isCovered && isRunning) untrack(() => session?.pause());
  });

  $effect(() => {
    if (screen.name === 'preflight') loadPreflight().catch(() => (hasFailed = true));
  });

  async function loadPreflight(): Promise<void> {
    Preflight = (await game.preflight?.())?.default;
  }

  /** A try at a challenge waits, paused, for the player who began it. */
  function changePlayer(): void {
    if (!session || session.phase === 'over') return;
    if (canRestart) return host.restart(session.settings);
    session.pause();
    host.followPlayer();
  }

  function pauseOnEscape(event: KeyboardEvent): void {
    if (!session || keyOf(event) !== 'escape' || document.querySelector('dialog[open]')) return;
    // Else this same Escape would close the dialog that it opens.
    event.preventDefault();
    session.pause();
  }
</script>

<svelte:window onkeydown={pauseOnEscape} onpagehide={() => session?.pause()} />
<svelte:document onvisibilitychange={() => document.hidden && session?.pause()} />

{#if session && !resultFillsScreen}
  {#key session}
    <Stage {game} {session} restart={canRestart ? () => host.restart(session.settings) : undefined}>
      {#snippet menu()}
        <button class="round" aria-label={t('Pause')} onclick={session.pause}>
          <Icon name="pause" />
        </button>
      {/snippet}
      {#snippet banner()}
        {const warning = $derived(isRunning && limitWarning(session.now, session.inputCount))}
        {#if warning}<p class="warning" role="alert"><Words text={warning} /></p>{/if}
        {#if !game.drawsRivals && session.rivals.length > 0}
          <RivalScores rivals={session.rivals} />
        {/if}
      {/snippet}
      {#snippet playerLine()}
        {#if lazy && !isEmbedded}<lazy.PlayerLine
            runningId={session.opening.id}
            onswitch={changePlayer}
          />{/if}
      {/snippet}
      {#snippet aside()}
        {#if lazy && !isEmbedded}<lazy.LeaderboardAside {game} log={session.opening} />{/if}
      {/snippet}
    </Stage>
  {/key}
{/if}

{#if screen.name === 'preflight' && Preflight}
  <div onclickcapture={absorbSecondTapOnKey}>
    <Preflight
      settings={screen.settings}
      preferences={player.preferences}
      setPreference={player.setPreference}
      proceed={(settings) => host.begin(settings)}
      cancel={() => host.showStart()}
    />
  </div>
{/if}

{#if lazy}
  <lazy.Overlays {host} {comparison} />
  {#if showsStart && screen.name === 'start'}<lazy.PlannedStart {host} />{/if}
{:else if hasFailed && needsLateScreen}
  <div class="panel stack" role="alert">
    <p>{notDownloaded()}</p>
    <!-- A page remembers an import that failed, so only a reload tries again. -->
    <button class="key primary" onclick={() => location.reload()}>{t('Try again')}</button>
    <button class="key" onclick={() => host.showStart()}>{t('Return to start')}</button>
  </div>
{/if}

<style>
  .warning {
    padding: 0.25rem 0.75rem;
    border-radius: 0.75rem;
    background: var(--warning);
    color: var(--background);
    font-size: 0.875rem;
    font-weight: 900;
    line-height: 1.2;
    text-align: center;
  }
  .panel {
    position: fixed;
    inset: 35% 1rem auto;
    z-index: 6;
    max-width: 24rem;
    margin-inline: auto;
    text-align: center;
  }
</style>
