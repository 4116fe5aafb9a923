<script lang="ts">
  import { player } from '../storage/player.svelte';
  import { isNameless } from '../storage/profile';
  import Dialog from '../ui/Dialog.svelte';
  import type { Entrance } from './entrance.svelte';
  import FormDialog from './FormDialog.svelte';
  import Problem from './Problem.svelte';
  import { Submission } from './submission.svelte';
  import FormField from './FormField.svelte';

  let { entrance }: { entrance: Entrance } = $props();
  const { question, ticket } = $derived(entrance);
  const form = new Submission(['name']);
  let name = $state('');

  function answer(takeGames: boolean): void {
    const session = question?.session;
    if (session) void form.run(() => entrance.open(session, takeGames));
  }
</script>

{#if question}
  {const isOne = $derived(question.games === 1)}
  {const these = $derived(isOne ? 'this game' : `these ${question.games} games`)}
  <Dialog
    title="Add {these} to {question.session.account.name}’s account?"
    oncancel={() => form.run(() => entrance.dropQuestion())}
  >
    <p class="quiet">
      {isOne ? 'It was' : 'They were'} played here
      {#if isNameless(player.profile)}with nobody logged in{:else}as <bdi>
          {player.profile.name}
        </bdi>{/if}. If someone else played, say no, and nothing is lost.
    </p>
    <Problem text={form.problem} />
    <button class="key primary" onclick={() => answer(true)}>
      Yes, add {isOne ? 'it' : 'them'}
    </button>
    <button class="key" onclick={() => answer(false)}>
      No, keep {isOne ? 'it' : 'them'} apart
    </button>
  </Dialog>
{:else if ticket}
  <FormDialog
    title="Choose a username"
    action="Create account"
    {form}
    submit={() => entrance.chooseName(ticket, name)}
    onclose={() => (entrance.ticket = undefined)}
  >
    <p class="quiet">Pocketwits keeps no email, real name or picture from that login.</p>
    <FormField
      label="Username"
      autocomplete="username"
      help="Others see it, so leave out your real name."
      error={form.problemWith('name')}
      bind:value={name}
    />
  </FormDialog>
{/if}
