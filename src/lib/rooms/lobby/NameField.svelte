<script lang="ts">
  import { t } from '../../locales/text';
  import TextField from '../../ui/fields/TextField.svelte';

  let { name = $bindable(), error }: { name: string; error?: string } = $props();
</script>

<TextField
  label={t('Your name')}
  help={t('Others will see it. A nickname is best.')}
  {error}
  bind:value={name}
/>
