<script lang="ts">
  import { safeParse } from 'valibot';
  import { errors } from '../errors/errors.svelte';
  import { bugText } from '../errors/problem-text';
  import { issueText } from '../locales/failures';
  import { t } from '../locales/text';
  import { newNameSchema } from '../protocol/names';
  import { profileCalled } from '../storage/profiles/choose-profile';
  import { storage } from '../storage/device-storage';
  import { profileRepository } from '../storage/repositories/profiles';
  import { player } from './player.svelte';
  import type { Profile } from '../storage/profiles/profile';
  import GuestGamesDialog from './GuestGamesDialog.svelte';

  interface Props {
    action: string;
    /** The name may be the guest's own, whose games should then come along. */
    mayBeGuest?: boolean;
    /** The game on the screen, which is this player's without asking. */
    runningId?: string;
    /** The id of a profile whose name is refused. */
    except?: string;
    /** Gets the profile with the name, which is made if need be. */
    ondone: (profile: Profile) => void;
  }
  let { action, mayBeGuest = false, runningId, except, ondone }: Props = $props();
  const id = $props.id();
  let typed = $state('');
  let problem = $state('');
  let question: { name: string; games: number } | undefined = $state.raw();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const known = profileCalled(player.profiles, typed);
    if (known && known.id === except) return void (problem = t('Type the name of another player.'));
    if (known) return ondone(known);

    const parsed = safeParse(newNameSchema, typed);
    if (!parsed.success) return void (problem = issueText(parsed.issues[0]));
    const name = parsed.output;
    if (!mayBeGuest) return take(name, false);
    const games = await storage.attempt(({ use }) =>
      use(profileRepository).countPlayed(player.id, runningId),
    );
    if (games) question = { name, games };
    else await take(name, true);
  }

  async function take(name: string, isGuest: boolean): Promise<void> {
    question = undefined;
    const profile = await storage.attempt(({ use }) =>
      use(profileRepository).findOrCreateProfile(name, isGuest),
    );
    if (profile) ondone(profile);
    else if (errors.cannotSave) problem = t('This browser does not let Pocketwits save a name.');
    else problem = bugText();
  }
</script>

<form onsubmit={submit}>
  <input
    class="input"
    aria-label={t('Your name')}
    placeholder={t('Your name')}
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
    grid-template-columns: minmax(0, 1fr) fit-content(50%);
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
