<script lang="ts">
  import type { Component } from 'svelte';
  import type { Game } from '../games/game';
  import { player } from '../storage/player.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import HowToDialog from './HowToDialog.svelte';
  import type { LocalSession } from './local-session.svelte';

  interface Props {
    game: Game;
    session: LocalSession;
    HowTo: Component;
    resume: () => void;
    leave: () => void;
  }
  let { game, session, HowTo, resume, leave }: Props = $props();

  const score = $derived(game.info.format(session.result));
  let showsHowTo = $state(false);
</script>

<Dialog title="Paused" oncancel={resume}>
  <p class="quiet">
    So far: <strong>{score.value}</strong>
    {score.unit}
  </p>
  <button class="key primary" onclick={resume}>Resume</button>
  <div class="row">
    {#if session.now > 0}<button class="key" onclick={() => session.end()}>End game</button>{/if}
    <button class="key danger" onclick={leave}>Leave game</button>
  </div>
  {#if session.now > 0}<p class="quiet">
      <small>End keeps your score. Leave does not.</small>
    </p>{/if}
  <div class="row">
    <Switch
      label="Sound"
      bind:checked={() => player.preferences.sound, (on) => player.setPreference('sound', on)}
    />
    <button class="link" onclick={() => (showsHowTo = true)}>How to play</button>
  </div>
</Dialog>

{#if showsHowTo}<HowToDialog {HowTo} close={() => (showsHowTo = false)} />{/if}

<style>
  p {
    margin-top: -0.375rem;
    text-align: center;
  }
  strong {
    color: var(--text);
  }
  .link {
    justify-content: end;
  }
</style>
