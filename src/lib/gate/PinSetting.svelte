<script lang="ts">
  import ActionRow from '../forms/ActionRow.svelte';
  import FormDialog from '../forms/FormDialog.svelte';
  import Problem from '../forms/Problem.svelte';
  import { Submission } from '../forms/submission.svelte';
  import { t } from '../locales/text';
  import { storage } from '../storage/device-storage';
  import { locksOf } from '../storage/profiles/locks';
  import { forgetSecret } from '../storage/profiles/secrets';
  import { watch } from '../storage/watch.svelte';
  import { pass } from './pass.svelte';
  import { setPin } from './pin';
  import PinField from './PinField.svelte';

  let { profileId }: { profileId: string } = $props();
  const locks = watch(
    () => null,
    ({ use }) => use(locksOf),
  );
  const hasPin = $derived(locks.current?.pins.includes(profileId) ?? false);
  const form = new Submission(['pin']);
  let isAsking = $state(false);
  let pin = $state('');

  function ask(): void {
    [isAsking, pin] = [true, ''];
    form.clear();
  }

  async function save(): Promise<void> {
    const { use } = await storage.open();
    // First, so that the new PIN is not asked for at once.
    pass.grant(profileId);
    await use((db) => setPin(db, profileId, pin));
  }

  async function remove(): Promise<void> {
    const { use } = await storage.open();
    await use((db) => forgetSecret(db, 'pin', profileId));
  }
</script>

<ActionRow
  label={hasPin ? t('Remove the PIN') : t('Set a PIN')}
  help={t('It keeps children out of your profile on this device.')}
  onclick={() => (hasPin ? form.run(remove) : ask())}
/>
{#if isAsking}
  <FormDialog
    title={t('Set a PIN')}
    action={t('Save')}
    {form}
    submit={save}
    onclose={() => (isAsking = false)}
  >
    <p class="quiet">
      {t(
        'This device will ask for it at each launch, after 10 idle minutes, and when someone switches to you.',
      )}
    </p>
    <PinField bind:value={pin} error={form.problemWith('pin')} help={t('4 to 8 digits.')} />
  </FormDialog>
{:else}
  <Problem text={form.problem} />
{/if}
