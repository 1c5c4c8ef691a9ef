<!-- A place in the table. The first three are medals at the end. -->
<script lang="ts">
  const { place, isFinal }: { place: number; isFinal: boolean } = $props();
  const metal = $derived(isFinal ? ['#f6c445', '#cfd5dc', '#e3a878'][place - 1] : undefined);
</script>

<span style:background={metal} style:color={metal && '#33260a'}>{place}</span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.55em;
    height: 1.55em;
    border-radius: 50%;
    font-weight: 800;
  }
</style>
