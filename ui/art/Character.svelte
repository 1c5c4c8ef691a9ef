<script lang="ts">
  import { faceOf, type Animal, type Mood } from './animals';

  let { animal, mood = 'calm' }: { animal: Animal; mood?: Mood } = $props();
</script>

<svg
  viewBox="0 0 200 200"
  width="100%"
  height="100%"
  preserveAspectRatio="xMidYMax meet"
  aria-hidden="true"
  data-animal={animal}
  data-mood={mood}
>
  <image href={faceOf(animal)} width="200" height="200" />
</svg>
