<script lang="ts">
  import type { FactId } from '../games/shared/rules/fact-id';
  import { median } from '../games/shared/rules/tally';
  import { tenthsOfSeconds } from '../locales/format';
  import { t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import type { FactMap } from '../stats/facts';
  import { storage } from '../storage/device-storage';

  /** The speed and accuracy of the latest tries at a fact. It may read every game, so it waits to be asked for. */
  let { fact }: { fact: FactId } = $props();
  let loaded: { profileId: string; facts: FactMap } | undefined = $state.raw();
  const record = $derived(loaded?.profileId === player.id ? loaded.facts[fact] : undefined);

  $effect(() => {
    const profileId = player.id;
    void storage.attempt(async ({ loadFacts }) => {
      loaded = { profileId, facts: await loadFacts(profileId) };
    });
  });
</script>

{#if record}
  {const times = $derived(record.recent.filter(([, right]) => right).map(([, , took]) => took))}
  {const tries = $derived({
    right: times.length,
    tries: record.recent.length,
  })}
  <small class="quiet">
    {times.length === 0
      ? t('Lately {right} of {tries} right', tries)
      : t('Lately {right} of {tries} right, in {time}', {
          ...tries,
          time: tenthsOfSeconds(median(times)),
        })}
  </small>
{/if}
