<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { untrack } from 'svelte';
  import { utcOffsetAt } from '../../engine/new-log';
  import Problem from '../../forms/Problem.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';
  import { infoFor } from '../../games/catalog';
  import { problemOfFact } from '../../games/shared/rules/fact-id';
  import { questionOf } from '../../games/shared/rules/problem';
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { t } from '../../locales/text';
  import LoginLink from '../../profiles/LoginLink.svelte';
  import { player } from '../../profiles/player.svelte';
  import { openGroupRace } from '../../protocol/group-races';
  import { NO_OPTIONS, type RoomOptions } from '../../protocol/rooms-options';
  import { readLocal, writeLocal } from '../../storage/local';
  import Switch from '../../ui/fields/Switch.svelte';
  import { wakeAudio } from '../../ui/sound';
  import { identity } from '../client/browser';
  import Frame from '../Frame.svelte';
  import OptionsForm from '../options/OptionsForm.svelte';
  import { factsToRace } from '../options/race-facts';

  interface Props {
    groupId: string;
    /** As the link has them, so they may not be facts at all. */
    named: string[];
  }
  let { groupId, named }: Props = $props();

  const facts = untrack(() => factsToRace(named));
  // A teacher races in the same way every day.
  const last = readLocal<{ watching: boolean; options: RoomOptions }>('last-group-race');
  let watching = $state(last?.watching ?? true);
  let options: RoomOptions = $state.raw({ ...(last?.options ?? NO_OPTIONS), facts, fair: !facts });
  const form = new Submission();

  async function open(): Promise<void> {
    const occupant = identity.occupantFor({ name: player.profile.name, asGuest: false });
    const utcOffset = utcOffsetAt(new Date());
    const request = { groupId, key: occupant.key, options, watching, utcOffset };
    const { roomId } = await callServer(openGroupRace, request);
    writeLocal('last-group-race', { watching, options });
    // Back then leads to the report, and not to a form that would open a second room.
    await goto(`${base}/room?id=${roomId}`, { replaceState: true });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (player.preferences.sound) wakeAudio();
    void form.run(open);
  }
</script>

<Frame
  info={infoFor('math-race')}
  note={t('For your group only')}
  back={t('Back')}
  backTo="/group?{new URLSearchParams({ id: groupId })}"
>
  <form class="stack" onsubmit={submit}>
    {#if facts && !options.fair}
      <section class="panel" aria-labelledby="race-facts">
        <h2 id="race-facts" class="caption">{t('The facts')}</h2>
        <ul>
          {#each facts as fact (fact)}
            <li><Sum text={questionOf(problemOfFact(fact))} /></li>
          {/each}
        </ul>
      </section>
    {/if}
    <div class="panel stack">
      <Switch
        label={t('Big screen')}
        help={t('Show the room here without playing.')}
        bind:checked={watching}
      />
      <OptionsForm bind:options isGroups />
    </div>
    <Problem text={form.problem} />
    {#if player.profile.loggedIn}
      <button class="key primary">{form.isBusy ? t('Please wait…') : t('Open the race')}</button>
    {:else}
      <LoginLink class="key primary">{t('Log in')}</LoginLink>
    {/if}
  </form>
</Frame>

<style>
  form {
    width: 100%;
    max-width: 30rem;
    margin-inline: auto;
    font-size: 1rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    margin-top: 0.375rem;
  }
  li {
    flex: 1 1 30%;
    padding: 0.25rem 0.5rem;
    border-radius: 0.75rem;
    background: var(--key);
    font-weight: 900;
    text-align: center;
  }
</style>
