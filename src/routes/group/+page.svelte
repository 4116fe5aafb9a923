<script lang="ts">
  import GroupPage from '$lib/groups/report/GroupPage.svelte';
  import JoinRace from '$lib/home/JoinRace.svelte';
</script>

<GroupPage>
  {#snippet openRaces()}<JoinRace />{/snippet}
</GroupPage>
