<script lang="ts">
  import { safeParse } from 'valibot';
  import { nameSchema } from '../protocol/names';
  import { profileCalled } from '../storage/choose-profile';
  import { player } from '../storage/player.svelte';
  import { countGames } from '../storage/profiles';
  import { playAs } from '../storage/who-plays';
  import GuestGamesDialog from './GuestGamesDialog.svelte';

  interface Props {
    action: string;
    /** The name may be the guest's own, whose games should then come along. */
    mayBeGuest?: boolean;
    ondone: () => void;
  }
  let { action, mayBeGuest = false, ondone }: Props = $props();
  const id = $props.id();
  let typed = $state('');
  let problem = $state('');
  let question: { name: string; games: number } | undefined = $state.raw();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const parsed = safeParse(nameSchema, typed);
    if (!parsed.success) return void (problem = parsed.issues[0].message);
    const name = parsed.output;
    const isNew = !profileCalled(player.profiles, name);
    const games =
      mayBeGuest && isNew && (await player.write(({ db }) => countGames(db, player.id)));
    if (games) question = { name, games };
    else await take(name, false);
  }

  async function take(name: string, isGuest: boolean): Promise<void> {
    question = undefined;
    if (await playAs(name, isGuest)) ondone();
    else problem = 'This browser does not let Pocketwits save a name.';
  }
</script>

<form onsubmit={submit}>
  <input
    class="input"
    aria-label="Your name"
    placeholder="Your name"
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
    enterkeyhint="done"
    aria-invalid={Boolean(problem)}
    aria-describedby={id}
    bind:value={typed}
    {@attach (input) => input.focus()}
  />
  <button class="key">{action}</button>
  <p {id} class="problem" aria-live="polite">{problem}</p>
</form>

{#if question}
  {const { name, games } = $derived(question)}
  <GuestGamesDialog
    {games}
    answer={(areMine) => take(name, areMine)}
    oncancel={() => (question = undefined)}
  />
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem var(--gap);
  }
  input {
    font-size: 1.0625rem;
  }
  input::placeholder {
    color: var(--quiet);
  }
  p {
    grid-column: 1 / -1;
  }
</style>
