<script lang="ts">
  import { formatDetails, formatTime } from '../../locales/format';
  import { t } from '../../locales/text';
  import { findMatches, removeMatch } from '../../protocol/admin';
  import type { RaceMatch } from '../../protocol/rooms';
  import FormField from '../../forms/FormField.svelte';
  import Problem from '../../forms/Problem.svelte';
  import ServerSwitch from '../../forms/ServerSwitch.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';

  const search = new Submission(['name']);
  let typed = $state('');
  let matches: RaceMatch[] | undefined = $state();

  function find(event: SubmitEvent): void {
    event.preventDefault();
    const name = typed.trim() || undefined;
    void search.run(async () => ({ matches } = await callServer(findMatches, { name })));
  }

  async function setRemoved(race: RaceMatch, removed: boolean): Promise<void> {
    await callServer(removeMatch, { match: race.match, removed });
    race.removed = removed;
  }

  function labelOf({ endedAt }: RaceMatch): string {
    if (endedAt === null) return t('Remove an older race');
    const time = formatTime(endedAt, { dateStyle: 'medium', timeStyle: 'short' });
    return t('Remove the race of {time}', { time });
  }
</script>

<section class="panel stack">
  <h2 class="caption">{t('Live races')}</h2>
  <form class="stack" onsubmit={find}>
    <FormField
      label={t('Racer’s name')}
      help={t(
        'Leave it empty for the newest races. A removed race leaves the totals of all its racers.',
      )}
      error={search.problemWith('name')}
      bind:value={typed}
    />
    <Problem text={search.problem} />
    <button class="key">{t('Find races')}</button>
  </form>
  {#each matches ?? [] as race (race.match)}
    <ServerSwitch
      label={labelOf(race)}
      help={formatDetails(
        race.seats.map(({ username, score }) => t('{name} {score}', { name: username, score })),
      )}
      checked={race.removed}
      change={(removed) => setRemoved(race, removed)}
    />
  {/each}
  <p class="quiet" role="status">
    {matches?.length === 0 ? t('No such race is in the totals.') : ''}
  </p>
</section>
