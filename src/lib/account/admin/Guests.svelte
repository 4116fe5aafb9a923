<script lang="ts">
  import { t } from '../../locales/text';
  import { hideGuest } from '../../protocol/admin';
  import FormField from '../../forms/FormField.svelte';
  import Notice from '../../forms/Notice.svelte';
  import Problem from '../../forms/Problem.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';

  const form = new Submission(['name']);
  let typed = $state('');
  let notice = $state('');

  async function setHidden(event: Event, hidden: boolean): Promise<void> {
    event.preventDefault();
    const name = typed.trim();
    notice = '';
    if (await form.run(() => callServer(hideGuest, { name, hidden }))) {
      notice = hidden
        ? t('{name} is off the race totals.', { name })
        : t('{name} is back on the race totals.', { name });
    }
  }
</script>

<form class="panel stack" onsubmit={(event) => setHidden(event, true)}>
  <h2 class="caption">{t('Guests')}</h2>
  <FormField
    label={t('Guest’s name')}
    help={t('As it stands in the points from all live races.')}
    error={form.problemWith('name')}
    bind:value={typed}
  />
  <Problem text={form.problem} />
  <div class="row">
    <button class="key">{t('Hide')}</button>
    <button type="button" class="key" onclick={(event) => setHidden(event, false)}>
      {t('Show again')}
    </button>
  </div>
  <Notice text={notice} />
</form>
