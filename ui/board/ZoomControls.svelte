<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scan from '@lucide/svelte/icons/scan';
  import { t } from '../text';
  import type { Camera } from './camera.svelte';
  import { ZOOM_STEP } from './keys';

  const { camera }: { camera: Camera } = $props();
</script>

<div class="zoom">
  <small class="soft">{camera.isZoomed ? t('board.panTip') : ''}</small>
  <button
    class="button quiet square"
    aria-label={t('board.zoomOut')}
    title={t('board.zoomOut')}
    disabled={!camera.isZoomed}
    onclick={() => camera.zoom(1 / ZOOM_STEP)}
  >
    <Minus />
  </button>
  <button
    class="button quiet square"
    aria-label={t('board.zoomIn')}
    title={t('board.zoomIn')}
    disabled={!camera.canZoomIn}
    onclick={() => camera.zoom(ZOOM_STEP)}
  >
    <Plus />
  </button>
  <button class="button quiet fit" disabled={!camera.isZoomed} onclick={() => camera.fit()}>
    <Scan /><span>{t('board.fit')}</span>
  </button>
</div>

<style>
  .zoom {
    --target: var(--finger, 2.3rem);
    display: flex;
    align-items: center;
    justify-content: end;
    height: var(--target);
    padding-inline-start: 0.8rem;
    border-top: 1px solid var(--guide);
  }

  small {
    flex: 1;
    line-height: 1.1;
  }

  @container room (max-width: 27em) {
    .zoom {
      --target: var(--finger, 1.8rem);
      padding: 0;
    }

    small {
      display: none;
    }

    .fit {
      padding: 0 0.5em;
      font-size: 0.85em;
    }
  }
</style>
