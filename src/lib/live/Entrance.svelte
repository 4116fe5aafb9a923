<script lang="ts">
  import { base } from '$app/paths';
  import wave from 'virtual:picture/waving-hand';
  import { keepScreenAwake } from '../play/wake-lock';
  import { player } from '../storage/player.svelte';
  import { server } from '../sync/server.svelte';
  import Picture from '../ui/Picture.svelte';
  import { wakeAudio } from '../ui/sound';
  import CodeForm from './CodeForm.svelte';
  import Frame from './Frame.svelte';
  import { suggestedName, suggestName } from './identity';
  import NameField from './NameField.svelte';
  import { NO_SERVER, OFFLINE, sentenceFor, spaced } from './sentences';
  import type { Visit } from './visit.svelte';

  let { visit }: { visit: Visit } = $props();

  let typed: string | undefined = $state();
  const name = $derived(typed ?? (visit.name || suggestedName()));
  const { error } = $derived(visit);
  const isAboutName = $derived(error?.code === 'name-taken' || error?.code === 'bad-input');

  $effect(() => (visit.isLate ? keepScreenAwake() : undefined));

  function join(event: SubmitEvent): void {
    event.preventDefault();
    if (player.preferences.sound) wakeAudio();
    const asGuest = !player.profile.loggedIn || name !== player.profile.name;
    if (asGuest) suggestName(name);
    visit.join({ name, asGuest });
  }
</script>

<Frame>
  <div class="stack">
    <p class="code"><Picture src={wave} size="3rem" /> <strong>{spaced(visit.roomId)}</strong></p>
    <div role="alert">
      {#if visit.isUnreachable}
        <p class="panel">{server.state === 'none' ? NO_SERVER : OFFLINE}</p>
      {:else if visit.isLate}
        <p class="panel">
          That game has already started. Stay here, and you will join the next one.
        </p>
      {:else if error && !isAboutName}
        <p class="panel">{sentenceFor(error)}</p>
      {/if}
    </div>
    {#if error?.code === 'not-found'}
      <CodeForm />
      <a class="key primary" href="{base}/lobby">Start your own</a>
    {:else if error?.code === 'needs-update'}
      <a class="key primary" href="{base}/">Go to the update</a>
    {:else if !visit.isLate}
      <form class="stack" onsubmit={join}>
        <NameField
          bind:name={() => name, (text) => (typed = text)}
          error={isAboutName ? error?.message : undefined}
        />
        <button class="key primary">{visit.status === 'joining' ? 'Joining…' : 'Join'}</button>
      </form>
    {/if}
  </div>
</Frame>

<style>
  div.stack {
    width: 100%;
    max-width: 26rem;
    margin: 4vh auto 0;
    font-size: 1rem;
  }
  .code {
    display: grid;
    justify-items: center;
    font-size: 2.5rem;
  }
</style>
