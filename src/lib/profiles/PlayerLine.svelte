<script lang="ts">
  import { tick } from 'svelte';
  import Sentence from '../locales/Sentence.svelte';
  import { t } from '../locales/text';
  import { player } from './player.svelte';
  import { isNameless, shownName, type Profile } from '../storage/profiles/profile';
  import { switchTo } from './who-plays';
  import Icon from '../ui/Icon.svelte';
  import NameForm from './NameForm.svelte';

  interface Props {
    /** The id of the game on the board. */
    runningId?: string;
    /** Called when the name is another profile's, since a game stays with who began it. */
    onswitch?: () => void;
  }
  let { runningId, onswitch }: Props = $props();
  let askedAs = '';
  let isAsking = $state(false);
  let opener: HTMLButtonElement | undefined = $state();
  const { profile } = $derived(player);

  function open(): void {
    askedAs = player.id;
    isAsking = true;
  }

  async function close(): Promise<void> {
    isAsking = false;
    if (player.id !== askedAs) onswitch?.();
    await tick();
    opener?.focus();
  }

  function take(named: Profile): void {
    switchTo(named);
    void close();
  }

  // Escape closes the form, and must not also pause the game.
  function onKeyDown(event: KeyboardEvent): void {
    if (!isAsking || event.key !== 'Escape') return;
    event.stopPropagation();
    void close();
  }
</script>

<div data-testid="player-line" onkeydowncapture={onKeyDown}>
  {#if isAsking}
    <NameForm action={t('OK')} mayBeGuest={isNameless(profile)} {runningId} ondone={take} />
    <button class="round" aria-label={t('Cancel')} onclick={close}><Icon name="cross" /></button>
  {:else}
    <p class="quiet">
      {#if isNameless(profile)}
        {t('Nobody is logged in.')}
      {:else}
        <Sentence
          text={profile.loggedIn
            ? t('<b>{name}</b> is playing.')
            : t('<b>{name}</b> is playing, not logged in.')}
          parts={{ name: shownName(profile, player.profiles) }}
        />
      {/if}
    </p>
    <button bind:this={opener} class="link" onclick={open}>
      {isNameless(profile) ? t('Add your name') : t('Change player')}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    font-size: 0.875rem;
  }
  p {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  p :global(strong) {
    color: var(--text);
  }
  .link {
    flex: none;
    max-width: 50%;
    text-decoration: underline;
  }
  .round {
    align-self: start;
  }
</style>
