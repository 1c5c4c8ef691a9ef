<!-- In parts, so that each stands on its player's side in Arabic too. -->
<script lang="ts">
  const { parts }: { parts: (string | number)[] } = $props();
</script>

<span class="parts">
  {#each parts as part, place (place)}<span>{part}</span>{/each}
</span>

<style>
  .parts {
    display: flex;
    justify-content: center;
    gap: 0.15em;
  }
</style>
