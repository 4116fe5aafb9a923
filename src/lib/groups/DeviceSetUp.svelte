<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import Problem from '../forms/Problem.svelte';
  import { Submission } from '../forms/submission.svelte';
  import { pass } from '../gate/pass.svelte';
  import Sentence from '../locales/Sentence.svelte';
  import { t } from '../locales/text';
  import { storage } from '../storage/device-storage';
  import { groupDeviceOf } from '../storage/profiles/locks';
  import { watch } from '../storage/watch.svelte';
  import { becomeGroupDevice, stopBeingGroupDevice } from '../sync/engine/group-device';
  import { server } from '../sync/server.svelte';
  import { syncToEnd } from '../sync/start';

  let { code, groupName }: { code: string; groupName: string } = $props();
  const device = watch(
    () => null,
    ({ use }) => use(groupDeviceOf),
  );
  const isSetUp = $derived(device.current?.code === code);
  const form = new Submission();

  async function change(): Promise<void> {
    const [link, isStopping] = [code, isSetUp];
    // While the logins still work.
    const hasSynced = await syncToEnd();
    const { use } = await storage.open();
    if (isStopping) await use((db) => stopBeingGroupDevice(db, hasSynced));
    else await use((db) => becomeGroupDevice(db, server.call, link));
    pass.end();
    // The code leaves the history, where a child could find it.
    await goto(`${base}/`, { replaceState: true });
  }
</script>

<section class="panel stack">
  <h2>
    <Sentence
      text={isSetUp
        ? t('This is a group device of {name}.')
        : t('Make this a group device of {name}?')}
      parts={{ name: groupName }}
    />
  </h2>
  {#if isSetUp}
    <p>{t('If you stop that, the children’s names go from it. No game is lost.')}</p>
  {:else}
    <p>
      {t(
        'It will show the children’s names to anyone who picks it up. Each child taps their own, and then the four pictures on their card.',
      )}
    </p>
    <p class="quiet">
      {t('Everyone else is logged out here, you too. Their games stay on this device.')}
    </p>
  {/if}
</section>
<Problem text={form.problem} />
<button class={['key', isSetUp ? 'danger' : 'primary']} onclick={() => form.run(change)}>
  {isSetUp ? t('Make it an ordinary device') : t('Make it a group device')}
</button>
<a class="key" href="{base}/" data-sveltekit-replacestate>{t('Cancel')}</a>

<style>
  h2 {
    font-size: 1.375rem;
    overflow-wrap: anywhere;
  }
</style>
