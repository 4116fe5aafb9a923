<script lang="ts">
  import Account from '$lib/account/Account.svelte';
  import { t } from '$lib/locales/text';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={t('Account')} wide><Account /></Page>
