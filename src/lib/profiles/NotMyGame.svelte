<script lang="ts" module>
  export type Change = 'deleted' | 'moved' | 'undone';
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import { errors } from '../errors/errors.svelte';
  import { bugText } from '../errors/problem-text';
  import { t } from '../locales/text';
  import { gateHooks } from './gate-hooks.svelte';
  import ProfileTiles from './ProfileTiles.svelte';
  import { storage, type Repositories } from '../storage/device-storage';
  import { player } from './player.svelte';
  import { shownName, type Profile } from '../storage/profiles/profile';
  import type { Obstacle, Undo } from '../storage/removal';
  import Dialog from '../ui/Dialog.svelte';
  import { absorbSecondTap, ignoreSecondTap } from '../ui/input/double-tap';

  const PROBLEMS: Record<Obstacle, string> = $derived({
    'game-gone': t('This game has already been moved or deleted.'),
    'profile-gone': t('That player is not on this device any more.'),
    clash: t('That player has a different game with the same number, so this one cannot go there.'),
  });

  interface Props {
    /** Who the game is filed under. */
    profileId: string;
    gameId: string;
    /** Keep this component on the screen after a change, since it offers the undo. */
    onchange?: (change: Change) => void;
  }
  let { profileId, gameId, onchange }: Props = $props();

  let isAsking = $state(false);
  let isBusy = false;
  let problem = $state('');
  let last: { gameId: string; news: string; undo?: Undo } | undefined = $state.raw();
  let button: HTMLButtonElement | undefined = $state();
  const { news = '', undo } = $derived(
    last?.gameId === gameId ? last : { news: '', undo: undefined },
  );

  function guardDialog(inside: Element): void {
    const dialog = inside.closest('dialog');
    if (dialog) ignoreSecondTap(dialog);
  }

  function writeFailure(): string {
    return errors.cannotSave
      ? t('This device cannot save right now, so nothing has changed. Try again.')
      : bugText();
  }

  async function showChange(change: Change, news: string, undo?: Undo): Promise<void> {
    [last, isAsking, problem] = [{ gameId, news, undo }, false, ''];
    if (button) guardDialog(button);
    onchange?.(change);
    await tick();
    button?.focus();
  }

  async function remove(
    change: Change,
    news: string,
    work: (repositories: Repositories) => Promise<Undo | Obstacle>,
  ): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    const outcome = await storage.attempt(work);
    isBusy = false;
    if (typeof outcome === 'function') await showChange(change, news, outcome);
    else problem = outcome ? PROBLEMS[outcome] : writeFailure();
  }

  function moveTo(profile: Profile): Promise<void> {
    const news = t('This game is now with {name}.', { name: shownName(profile, player.profiles) });
    return remove('moved', news, ({ moveGame }) => moveGame(profileId, profile.id, gameId));
  }

  function choose(profile: Profile): void {
    const move = (): void => void moveTo(profile);
    if (!gateHooks.holds?.(profile, move)) move();
  }

  function erase(): Promise<void> {
    const news = t('This game is deleted.');
    return remove('deleted', news, ({ deleteGame }) => deleteGame(profileId, gameId));
  }

  async function press(event: MouseEvent): Promise<void> {
    problem = '';
    if (isBusy) return;
    absorbSecondTap(event);
    if (!undo) return void (isAsking = true);
    isBusy = true;
    const failed = (await storage.attempt(undo)) === null;
    isBusy = false;
    if (failed) problem = writeFailure();
    else await showChange('undone', t('This game is back.'));
  }
</script>

<div class="line" data-testid="not-my-game">
  <p role="status" class={{ problem: problem && !isAsking }}>{(!isAsking && problem) || news}</p>
  <button bind:this={button} class={['link', { undo }]} onclick={press}>
    {undo ? t('Undo') : t('Not my game')}
  </button>
</div>

{#if isAsking}
  <Dialog title={t('Who played this game?')} oncancel={() => ([isAsking, problem] = [false, ''])}>
    <p class="quiet help" {@attach guardDialog}>
      {t('The game and its score go to the player that you choose.')}
    </p>
    <ProfileTiles except={profileId} onchoose={choose} />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row">
      <button class="key" onclick={() => ([isAsking, problem] = [false, ''])}>{t('Cancel')}</button>
      <button class="key danger" onclick={erase}>{t('Delete game')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    font-size: 0.875rem;
    text-align: center;
  }
  .line p {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .link {
    padding-inline: 0.75rem;
    border-radius: 0.875rem;
    outline-offset: -0.25rem;
    text-decoration: underline;
  }
  .undo {
    color: var(--text);
    font-weight: 900;
  }
  .help {
    text-align: center;
  }
</style>
