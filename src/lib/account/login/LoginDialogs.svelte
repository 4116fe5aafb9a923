<script lang="ts">
  import { base } from '$app/paths';
  import Sentence from '../../locales/Sentence.svelte';
  import { plural, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { isNameless } from '../../storage/profiles/profile';
  import Dialog from '../../ui/Dialog.svelte';
  import CardDialog from './CardDialog.svelte';
  import type { LoginFlow } from './login.svelte';
  import FormDialog from '../../forms/FormDialog.svelte';
  import Problem from '../../forms/Problem.svelte';
  import { Submission } from '../../forms/submission.svelte';
  import FormField from '../../forms/FormField.svelte';

  let { login }: { login: LoginFlow } = $props();
  const { question, ticket } = $derived(login);
  const form = new Submission(['name']);
  let name = $state('');
</script>

{#if question}
  {const { games, paused, session } = $derived(question)}
  <!-- A parent who is about to make a family has most likely picked up a child's profile. -->
  {const isLeader = $derived(login.nextPage() === `${base}/groups`)}
  <Dialog
    title={plural(
      games,
      'Add this game to {name}’s account?',
      'Add these {count} games to {name}’s account?',
      { name: session.account.name },
    )}
    oncancel={() => form.run(() => login.dropQuestion(question))}
  >
    <p class="quiet">
      {#if isNameless(player.profile)}
        {plural(
          games,
          'It was played here with nobody logged in. If someone else played, say no, and nothing is lost.',
          'They were played here with nobody logged in. If someone else played, say no, and nothing is lost.',
        )}
      {:else}
        <Sentence
          text={plural(
            games,
            'It was played here as {name}. If someone else played, say no, and nothing is lost.',
            'They were played here as {name}. If someone else played, say no, and nothing is lost.',
          )}
          parts={{ name: player.profile.name }}
        />
      {/if}
    </p>
    {#if isLeader}
      <p>
        {t('If your child played, say no. You can then add them to your family, with their games.')}
      </p>
    {/if}
    {#if paused > 0}
      <p class="quiet">{plural(paused, '{count} game is paused.', '{count} games are paused.')}</p>
    {/if}
    <Problem text={form.problem} />
    <button
      class={['key', { primary: !isLeader }]}
      onclick={() => form.run(() => login.answer(question, true))}
    >
      {plural(games, 'Yes, add it', 'Yes, add them')}
    </button>
    <button
      class={['key', { primary: isLeader }]}
      onclick={() => form.run(() => login.answer(question, false))}
    >
      {plural(games, 'No, keep it apart', 'No, keep them apart')}
    </button>
  </Dialog>
{:else if login.card !== undefined}
  {#key login.card}<CardDialog {login} scanned={login.card} />{/key}
{:else if ticket}
  <FormDialog
    title={t('Choose a username')}
    action={t('Create account')}
    {form}
    submit={() => login.chooseName(ticket, name)}
    onclose={() => (login.ticket = undefined)}
  >
    <p class="quiet">{t('Pocketwits keeps no email, real name or picture from that login.')}</p>
    <FormField
      label={t('Username')}
      autocomplete="username"
      help={t('Others see it, so leave out your real name.')}
      error={form.problemWith('name')}
      bind:value={name}
    />
  </FormDialog>
{/if}
