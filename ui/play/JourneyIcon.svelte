<script lang="ts">
  import Choice from '../art/Choice.svelte';
</script>

<span class="picture-icon journey-icon"><Choice kind="journey" /></span>
