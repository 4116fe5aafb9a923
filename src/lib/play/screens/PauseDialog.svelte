<script lang="ts">
  import { dealBoardId } from '../../engine/standing';
  import { rulesOf, type Game } from '../../games/game';
  import Sentence from '../../locales/Sentence.svelte';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import PlayerSwitch from '../../profiles/PlayerSwitch.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../../ui/fields/Switch.svelte';
  import Words from '../../ui/Words.svelte';
  import { watchFirstTry } from '../session/first-try.svelte';
  import HowToDialog from './HowToDialog.svelte';
  import type { LocalSession } from '../session/local-session.svelte';

  interface Props {
    game: Game;
    session: LocalSession;
    profileId: string;
    resume: () => void;
    leave: () => void;
  }
  let { game, session, profileId, resume, leave }: Props = $props();

  const score = $derived(game.info.format(session.result));
  const log = $derived(session.opening);
  const firstTry = watchFirstTry(
    () => profileId,
    () => (log.origin === 'fresh' ? null : dealBoardId(rulesOf(game, log), log)),
  );
  const note = $derived.by(() => {
    if (game.hidesScore) return t('End keeps your answers. Leave does not.');
    if (log.origin === 'fresh') return t('End keeps your score. Leave does not.');
    if (firstTry.current === undefined) return t('Your first try counts, even if you leave it.');
    return firstTry.current
      ? t('Only your first try counts. This one is for fun.')
      : t('This is your first try. It counts even if you leave.');
  });
  let showsHowTo = $state(false);
</script>

<Dialog title={t('Paused')} oncancel={resume}>
  {#if !game.hidesScore}<p class="quiet">
      {#key score}<Sentence
          text={t('So far: <b>{value}</b> {unit}', { value: score.value, unit: score.unit })}
        />{/key}
    </p>{/if}
  <button class="key primary" onclick={resume}>{t('Resume')}</button>
  <div class="row">
    {#if session.now > 0}<button class="key" onclick={() => session.end()}>
        {t('End game')}
      </button>{/if}
    <button class="key danger" onclick={leave}>{t('Leave game')}</button>
  </div>
  {#if session.now > 0}<p class="quiet">
      <small><Words text={note} /></small>
    </p>{/if}
  <div class="row extras">
    <Switch
      label={t('Sound')}
      bind:checked={() => player.preferences.sound, (on) => player.setPreference('sound', on)}
    />
    <button class="link" onclick={() => (showsHowTo = true)}>{t('How to play')}</button>
  </div>
  <PlayerSwitch />
</Dialog>

{#if showsHowTo}<HowToDialog {game} close={() => (showsHowTo = false)} />{/if}

<style>
  p {
    margin-top: -0.375rem;
    text-align: center;
  }
  p :global(strong) {
    color: var(--text);
  }
  .extras {
    flex-wrap: wrap;
  }
  .extras > :global(*) {
    flex-basis: auto;
  }
  .link {
    justify-content: end;
  }
</style>
