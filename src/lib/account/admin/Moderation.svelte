<script lang="ts">
  import { dayOfSeed } from '../../engine/late';
  import { infoFor } from '../../games/catalog';
  import { plural, t } from '../../locales/text';
  import { MIN_PASSWORD_LENGTH } from '../../protocol/account';
  import * as admin from '../../protocol/admin';
  import ActionRow from '../../forms/ActionRow.svelte';
  import FormDialog from '../../forms/FormDialog.svelte';
  import Notice from '../../forms/Notice.svelte';
  import Problem from '../../forms/Problem.svelte';
  import ServerSwitch from '../../forms/ServerSwitch.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';
  import FormField from '../../forms/FormField.svelte';

  type Score = admin.ModeratedPlayer['scores'][number];

  const search = new Submission(['name']);
  let reset: Submission | undefined = $state.raw();
  let found: admin.ModeratedPlayer | undefined = $state.raw();
  let page = $state(1);
  let typed = $state('');
  let password = $state('');
  let notice = $state('');

  async function load(name: string, wanted = page): Promise<void> {
    found = await callServer(admin.findPlayer, { name, page: wanted });
    page = wanted;
  }

  function find(event: SubmitEvent): void {
    event.preventDefault();
    [found, notice] = [undefined, ''];
    void search.run(() => load(typed, 1));
  }

  async function setPassword(name: string): Promise<void> {
    await callServer(admin.resetPassword, { name, password });
    [notice, password] = [t('{name} can now log in with the new password.', { name }), ''];
  }

  function labelOf(score: Score): string {
    const { value, unit } = infoFor(score.deal.game)?.format(score) ?? {
      value: score.score,
      unit: '',
    };
    return t('Hide {value} {unit}', { value, unit });
  }

  function leaderboardOf({ deal, isGeneral, hidden }: Score): string | undefined {
    const info = infoFor(deal.game);
    if (!info) return undefined;
    const values = { game: info.title, settings: info.describe(deal.settings) };
    const day = dayOfSeed(deal.seed);
    if (day) return t('{game}, {settings} · daily game of {day}', { ...values, day });
    return isGeneral || hidden
      ? t('{game}, {settings}', values)
      : t('{game}, {settings} · challenge board', values);
  }
</script>

<section class="panel stack">
  <h2 class="caption">{t('Players')}</h2>
  <form class="stack" onsubmit={find}>
    <FormField label={t('Username')} error={search.problemWith('name')} bind:value={typed} />
    <Problem text={search.problem} />
    <button class="key">{t('Find player')}</button>
  </form>

  {#if found}
    {const { name, hidden, scores, more } = $derived(found)}
    <h3 tabindex="-1" {@attach (heading) => heading.focus()}><bdi>{name}</bdi></h3>
    <ActionRow label={t('Reset password')} onclick={() => (reset = new Submission(['password']))} />
    <Notice text={notice} />
    <ServerSwitch
      label={t('Hide this name')}
      help={t('Takes the player off every board.')}
      checked={hidden}
      change={(hidden) => callServer(admin.hideName, { name, hidden }).then(() => load(name))}
    />
    {#each scores as score (score.entry)}
      <ServerSwitch
        label={labelOf(score)}
        help={leaderboardOf(score)}
        checked={score.hidden}
        change={(hidden) =>
          callServer(admin.hideScore, { entry: score.entry, hidden }).then(() => load(name))}
      />
    {:else}
      <p class="quiet">{t('This player has no scores on the boards.')}</p>
    {/each}
    {#if more || page > 1}
      <div class="row">
        <button
          class="key"
          disabled={page === 1}
          onclick={() => search.run(() => load(name, page - 1))}
        >
          {t('Previous scores')}
        </button>
        <button class="key" disabled={!more} onclick={() => search.run(() => load(name, page + 1))}>
          {t('More scores')}
        </button>
      </div>
    {/if}

    {#if reset}
      <FormDialog
        title={t('Reset {name}’s password', { name })}
        action={t('Set password')}
        form={reset}
        submit={() => setPassword(name)}
        onclose={() => (reset = undefined)}
      >
        <FormField
          label={t('New password')}
          help={plural(
            MIN_PASSWORD_LENGTH,
            'At least {count} character. Their devices will ask for it.',
            'At least {count} characters. Their devices will ask for it.',
          )}
          error={reset.problemWith('password')}
          bind:value={password}
        />
      </FormDialog>
    {/if}
  {/if}
</section>

<style>
  h3 {
    margin-top: 0.75rem;
    outline: 0;
    font-size: 1.375rem;
  }
</style>
