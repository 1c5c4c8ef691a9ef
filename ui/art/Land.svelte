<script lang="ts">
  import type { Animal } from './animals';
  import cat from './lands/cat.svg';
  import duck from './lands/duck.svg';
  import fox from './lands/fox.svg';
  import owl from './lands/owl.svg';
  import rabbit from './lands/rabbit.svg';
  import raven from './lands/raven.svg';
  import snail from './lands/snail.svg';
  import turtle from './lands/turtle.svg';

  let { animal }: { animal: Animal } = $props();

  const SCENERY: Record<Animal, string> = { snail, duck, rabbit, turtle, fox, cat, owl, raven };
</script>

<!-- The scenery runs on a little under the next land, so no hairline shows between the two. -->
<svg viewBox="0 0 1000 640" aria-hidden="true" data-land={animal}>
  <image href={SCENERY[animal]} width="1000" height="644" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
</style>
