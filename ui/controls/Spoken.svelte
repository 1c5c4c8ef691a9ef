<!--
  A paragraph of a live region. WebKitGTK tells a screen reader of a new element, and never of new
  text in an old one, so each text gets an element of its own.
-->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#key text}<p>{text}</p>{/key}
