<script lang="ts">
  import Problem from '../forms/Problem.svelte';
  import { Submission } from '../forms/submission.svelte';
  import { t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import { storage } from '../storage/device-storage';
  import type { Gate, Question } from './gate.svelte';
  import { checkPin, giveUpPin } from './pin';
  import PinField from './PinField.svelte';

  let { gate, question }: { gate: Gate; question: Question } = $props();
  const form = new Submission(['pin']);
  let pin = $state('');
  let hasForgotten = $state(false);

  async function open(): Promise<void> {
    const [asked, typed] = [question, pin];
    pin = '';
    const { use } = await storage.open();
    await use((db) => checkPin(db, asked.id, typed, Date.now()));
    // The adult may have gone back meanwhile, and a child must not be let in as them.
    if (gate.question !== asked) return;
    const profile = player.profiles.find((one) => one.id === asked.id);
    if (profile) gate.admit(profile);
    else gate.close();
  }

  async function logOut(): Promise<void> {
    const { id } = question;
    const { use } = await storage.open();
    const guest = await use((db) => giveUpPin(db, id));
    gate.close();
    gate.choose(guest);
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    // An empty field is a second press, and costs no try.
    if (pin) void form.run(open);
  }
</script>

<form class="stack" onsubmit={onSubmit}>
  <PinField bind:value={pin} error={form.problemWith('pin')} />
  <Problem text={form.problem} />
  <button class="key primary">{t('Open')}</button>
  <button
    type="button"
    class="link"
    aria-expanded={hasForgotten}
    onclick={() => (hasForgotten = !hasForgotten)}
  >
    {t('I forgot the PIN')}
  </button>
  {#if hasForgotten}
    <p class="quiet">
      {t('Log out, and the PIN goes. Your games stay here, and your password lets you back in.')}
    </p>
    <button type="button" class="key danger" onclick={() => form.run(logOut)}>
      {t('Log out')}
    </button>
  {/if}
</form>

<style>
  form {
    gap: 0.875rem;
    width: min(100%, 22rem);
    margin-inline: auto;
  }
</style>
