<script lang="ts">
  import { tick } from 'svelte';
  import { player } from '../storage/player.svelte';
  import { isNameless } from '../storage/profile';
  import Icon from '../ui/Icon.svelte';
  import NameForm from './NameForm.svelte';

  /** `onswitch` is called when the name is another profile's, since a game stays with who began it. */
  let { onswitch }: { onswitch?: () => void } = $props();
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

  // Escape closes the form, and must not also pause the game.
  function onKeyDown(event: KeyboardEvent): void {
    if (!isAsking || event.key !== 'Escape') return;
    event.stopPropagation();
    void close();
  }
</script>

<div data-testid="player-line" onkeydowncapture={onKeyDown}>
  {#if isAsking}
    <NameForm action="OK" mayBeGuest={isNameless(profile)} ondone={close} />
    <button class="round" aria-label="Cancel" onclick={close}><Icon name="cross" /></button>
  {:else}
    <p class="quiet">
      {#if isNameless(profile)}
        Nobody is logged in.
      {:else}
        <strong><bdi>{profile.name}</bdi></strong> is playing{profile.loggedIn
          ? '.'
          : ', not logged in.'}
      {/if}
    </p>
    <button bind:this={opener} class="link" onclick={open}>
      {isNameless(profile) ? 'Add your name' : 'Change player'}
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
  strong {
    color: var(--text);
  }
  .link {
    flex: none;
    text-decoration: underline;
  }
  .round {
    align-self: start;
  }
</style>
