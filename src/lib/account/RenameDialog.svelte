<script lang="ts">
  import { safeParse } from 'valibot';
  import { editAccount } from '../protocol/account';
  import { nameSchema } from '../protocol/names';
  import { profileCalled } from '../storage/choose-profile';
  import { player } from '../storage/player.svelte';
  import { isNameless } from '../storage/profile';
  import { noteAccount } from '../sync/engine/linking';
  import FormDialog from './FormDialog.svelte';
  import { ask, refuse, Submission } from './submission.svelte';
  import FormField from './FormField.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const { profile } = player;
  const form = new Submission(['name']);
  let name = $state(isNameless(profile) ? '' : profile.name);

  async function rename(): Promise<unknown> {
    const { db } = await player.store();
    if (profile.loggedIn) return noteAccount(db, profile.id, await ask(editAccount, { name }));

    const parsed = safeParse(nameSchema, name);
    if (!parsed.success) refuse('name', parsed.issues[0].message);
    const others = player.profiles.filter(({ id }) => id !== profile.id);
    if (profileCalled(others, name)) refuse('name', 'Another player here has that name.');
    return db.profiles.update(profile.id, { name: parsed.output });
  }
</script>

<FormDialog title="Change name" action="Save" {form} submit={rename} {onclose}>
  {#if !isNameless(profile)}
    <p class="quiet">
      This renames <bdi>{profile.name}</bdi>, games and all. If that is not you, cancel and tap
      Switch.
    </p>
  {/if}
  <FormField
    label="Name"
    help={profile.loggedIn ? 'You log in with it, and others see it.' : 'It stays on this device.'}
    error={form.problemWith('name')}
    bind:value={name}
  />
</FormDialog>
