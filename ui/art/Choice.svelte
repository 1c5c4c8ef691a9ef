<script lang="ts">
  import animal from './choices/animal.svg';
  import friend from './choices/friend.svg';
  import journey from './choices/journey.svg';

  type Kind = 'animal' | 'friend' | 'journey';

  let { kind }: { kind: Kind } = $props();

  const PICTURES: Record<Kind, string> = { animal, friend, journey };
</script>

<svg viewBox="0 0 200 200" aria-hidden="true" data-choice={kind}>
  <image href={PICTURES[kind]} width="200" height="200" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
