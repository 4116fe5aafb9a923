<script lang="ts">
  import type { AdminSetting } from '../../engine/rules';
  import { adminSettingLabel } from '../../locales/admin-settings';
  import { t } from '../../locales/text';
  import { setAdminSetting } from '../../protocol/admin';
  import { server } from '../../sync/server.svelte';
  import NumberField from '../../ui/fields/NumberField.svelte';
  import Notice from '../../forms/Notice.svelte';
  import Problem from '../../forms/Problem.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';

  let { game, field, setting }: { game: string; field: string; setting: AdminSetting } = $props();
  const form = new Submission(['value']);
  const current = $derived(server.info?.governed[game]?.[field] ?? setting.initial);
  let value = $derived(current);
  let isSaved = $state(false);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isSaved = await form.run(async () =>
      server.adopt(await callServer(setAdminSetting, { game, field, value })),
    );
  }
</script>

<form class="stack" novalidate onsubmit={save}>
  <NumberField
    label={adminSettingLabel(setting)}
    step={setting.step}
    error={form.problemWith('value')}
    bind:value
  />
  <Problem text={form.problem} />
  <button class="key">{t('Save')}</button>
  <Notice
    text={isSaved && value === current
      ? t('Saved. Each device gets it when it next connects.')
      : ''}
  />
</form>
