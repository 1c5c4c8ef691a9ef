<!-- A hand that taps the button that it is in, for a child who can't read what to press next. -->
<script lang="ts">
  import Hand from '../art/Hand.svelte';
</script>

<svg class="beckon" viewBox="-0.2 -0.1 1.2 1.2" aria-hidden="true"><Hand /></svg>

<style>
  svg {
    position: absolute;
    top: 52%;
    right: max(-0.9em, 20% - 2.6em);
    z-index: 1;
    width: 2.6em;
    height: 2.6em;
    pointer-events: none;
    animation: tap 0.9s ease-in-out 4;
  }

  @keyframes tap {
    50% {
      transform: translate(0.3em, 0.35em);
    }
  }
</style>
