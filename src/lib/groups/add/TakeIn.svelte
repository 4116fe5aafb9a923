<script lang="ts">
  import { goto } from '$app/navigation';
  import { onMount } from 'svelte';
  import { safeParse } from 'valibot';
  import FormField from '../../forms/FormField.svelte';
  import Problem from '../../forms/Problem.svelte';
  import { callServer, refuse, Submission } from '../../forms/submission.svelte';
  import { issueText } from '../../locales/failures';
  import { plural, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { findGoneAccounts } from '../../protocol/gone-accounts';
  import { nameKey, newNameSchema } from '../../protocol/names';
  import { storage } from '../../storage/device-storage';
  import { isNameless, shownName, type Profile } from '../../storage/profiles/profile';
  import { watch } from '../../storage/watch.svelte';
  import { CallFailure } from '../../sync/engine/api';
  import { noteGonePupils } from '../../sync/engine/gone-pupils';
  import { syncNow } from '../../sync/start';
  import Switch from '../../ui/fields/Switch.svelte';
  import { groupAddress } from '../addresses';
  import type { Roster } from '../roster';
  import { candidatesIn, formerNameOf, takeIn } from './take-in';

  let { roster, reload }: { roster: Roster; reload: () => Promise<void> } = $props();

  const candidates = watch(
    () => null,
    ({ use }) => use(candidatesIn),
  );
  const pupilNames = $derived(roster.pupils.map(({ name }) => name));
  const form = new Submission();
  /** By profile id, the names of those who are chosen. */
  let names: Partial<Record<string, string>> = $state({});

  onMount(async () => {
    const { use } = await storage.open();
    await use((db) => noteGonePupils(db, (input) => callServer(findGoneAccounts, input))).catch(
      (error: unknown) => {
        // They are listed on the next visit with a network.
        if (!(error instanceof CallFailure)) throw error;
      },
    );
  });

  function choose(profile: Profile, formerName: string | undefined, isChosen: boolean): void {
    const offered =
      formerName ?? (isNameless(profile) || profile.name === profile.alias ? '' : profile.name);
    names[profile.id] = isChosen ? offered : undefined;
    form.clear();
  }

  const isPresent = (name: string): boolean =>
    roster.pupils.some((pupil) => nameKey(pupil.name) === nameKey(name));

  async function takeInChosen(): Promise<void> {
    const [groupId, here] = [roster.group.id, location.href];
    const chosen = (candidates.current ?? []).flatMap(({ profile }) => {
      const name = names[profile.id];
      return name === undefined ? [] : { groupId, profile, name };
    });
    if (chosen.length === 0) refuse('players', t('Choose a player first.'));
    for (const { name } of chosen) {
      const [issue] = safeParse(newNameSchema, name).issues ?? [];
      if (issue) refuse('name', issueText(issue));
    }
    if (new Set(chosen.map(({ name }) => nameKey(name))).size < chosen.length) {
      refuse('name', t('Give each player a different name.'));
    }

    const { use } = await storage.open();
    try {
      for (const one of chosen) await use((db) => takeIn(db, callServer, one));
    } finally {
      syncNow();
      await reload();
    }
    if (location.href === here) await goto(groupAddress(groupId), { replaceState: true });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void form.run(takeInChosen);
  }
</script>

{#if candidates.current?.length}
  <form class="panel stack" aria-labelledby="take-in" aria-busy={form.isBusy} onsubmit={submit}>
    <h2 id="take-in" class="caption">{t('Already playing on this device')}</h2>
    <p class="quiet">
      {t('They bring all their games, and stay logged in here. Log yourself out before they play.')}
    </p>
    {#each candidates.current as candidate (candidate.profile.id)}
      {const { profile, games } = $derived(candidate)}
      {const formerName = $derived(formerNameOf(candidate, pupilNames))}
      {const name = $derived(names[profile.id])}
      {const label = $derived(formerName ?? shownName(profile, player.profiles))}
      <Switch
        {label}
        help={plural(games, '{count} game', '{count} games')}
        bind:checked={() => name !== undefined, (isChosen) => choose(profile, formerName, isChosen)}
      />
      {#if name !== undefined}
        <FormField
          label={t('Name for {name}', { name: label })}
          help={isPresent(name)
            ? t('This name is already here, so the games go to that child.')
            : undefined}
          bind:value={() => name ?? '', (typed) => (names[profile.id] = typed)}
        />
      {/if}
    {/each}
    <Problem text={form.problem} />
    <button class={['key', { primary: Object.values(names).some((name) => name !== undefined) }]}>
      {form.isBusy ? t('Please wait…') : t('Add with their games')}
    </button>
  </form>
{/if}

<style>
  form {
    padding-bottom: 1.25rem;
  }
  p {
    font-size: 0.9375rem;
  }
</style>
