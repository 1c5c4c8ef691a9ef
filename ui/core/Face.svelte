<!-- A character's head, the size of an icon. -->
<script lang="ts">
  import { faceOf } from '../art/animals';
  import type { Character } from '../backend';

  const { character }: { character: Character } = $props();
</script>

<img class="face" src={faceOf(character)} alt="" draggable="false" />

<style>
  img {
    display: block;
    flex: none;
    width: 1.6em;
    height: 1.6em;
  }
</style>
