<script lang="ts">
  import { base } from '$app/paths';
  import Sentence from '../locales/Sentence.svelte';
  import { t } from '../locales/text';
  import { readLocal, writeLocal } from '../storage/local';
  import { player } from '../profiles/player.svelte';
  import { watch } from '../storage/watch.svelte';

  const link = watch(
    () => player.id,
    ({ linkOf }, id) => linkOf(id),
  );
  const goneId = $derived(link.current?.halt === 'account-gone' && link.current.account.id);
  const key = $derived(`toldGone.${player.id}`);
  let toldId = $derived(goneId && readLocal<string>(key));

  function dismiss(): void {
    writeLocal(key, goneId);
    toldId = goneId;
  }
</script>

{#if goneId && goneId !== toldId}
  <section class="panel stack" aria-label={t('Your account')}>
    <p role="alert">
      {#if player.profile.alias}
        {t(
          'Your card no longer works. Your games are safe here. Ask for a new card to take them along.',
        )}
      {:else}
        <Sentence
          text={t(
            'The account <b>{name}</b> is no longer on the server. It may have been deleted on another device. Your games are safe on this device, and a new account can take them along.',
          )}
          parts={{ name: player.profile.name }}
        />
      {/if}
    </p>
    <div class="row">
      <a class="key" href="{base}/account" onclick={dismiss}>
        {player.profile.alias ? t('I have a card') : t('New account')}
      </a>
      <button class="key" onclick={dismiss}>{t('OK')}</button>
    </div>
  </section>
{/if}

<style>
  section {
    padding-bottom: 1rem;
    border: 2px solid var(--warning);
    overflow-wrap: anywhere;
  }
</style>
