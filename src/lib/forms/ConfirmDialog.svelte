<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../locales/text';
  import { nameKey } from '../protocol/names';
  import { player } from '../profiles/player.svelte';
  import { shownName } from '../storage/profiles/profile';
  import FormDialog from './FormDialog.svelte';
  import { refuse, Submission } from './submission.svelte';
  import FormField from './FormField.svelte';

  interface Props {
    title: string;
    action: string;
    /** What must be typed, so that a stray tap cannot do this. */
    proof: 'password' | 'name' | 'none';
    /** The name to type, if not the player's own. */
    name?: string;
    isDangerous?: boolean;
    submit: (currentPassword: string) => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }
  const ownName = shownName(player.profile);
  let {
    title,
    action,
    proof,
    name = ownName,
    isDangerous,
    submit,
    onclose,
    children,
  }: Props = $props();
  const form = new Submission(['currentPassword', 'name']);
  let typed = $state('');

  function confirm(): Promise<unknown> {
    if (proof === 'name' && nameKey(typed) !== nameKey(name)) {
      refuse('name', t('That is not “{name}”. Nothing has changed.', { name }));
    }
    return submit(proof === 'password' ? typed : '');
  }
</script>

<FormDialog {title} {action} {isDangerous} {form} submit={confirm} {onclose}>
  {@render children()}
  {#if proof === 'password'}
    <FormField
      label={t('Current password')}
      autocomplete="current-password"
      error={form.problemWith('currentPassword')}
      bind:value={typed}
    />
  {:else if proof === 'name'}
    <FormField
      label={t('Type “{name}” to confirm', { name })}
      error={form.problemWith('name')}
      bind:value={typed}
    />
  {/if}
</FormDialog>
