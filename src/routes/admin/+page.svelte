<script lang="ts">
  import Admin from '$lib/account/admin/Admin.svelte';
  import { t } from '$lib/locales/text';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={t('Admin')}><Admin /></Page>
