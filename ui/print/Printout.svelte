<!-- All that a printer sees of the window. It must be a child of the body. -->
<script lang="ts">
  import { IS_LINUX } from '../core/platform';

  const { images }: { images: string[] } = $props();
</script>

<div class={['printout', { cropped: IS_LINUX }]}>
  {#each images as src, page (page)}<div><img {src} alt="" /></div>{/each}
</div>

<style>
  .printout {
    display: none;
  }

  @page {
    margin: 0;
  }

  @media print {
    :global(html:root, html:root body) {
      container-type: normal;
      height: auto;
      overflow: visible;
      /* Else the colour behind the web view is printed. */
      background: white;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
      color-scheme: light;
    }

    :global(body > :not(.printout)) {
      display: none !important;
    }

    .printout {
      display: block;
    }

    .printout > div {
      overflow: hidden;
      break-inside: avoid;
    }

    div + div {
      break-before: page;
    }

    /* Narrow enough for an A4 page to fit on Letter. WebKit's vh can't size it: there it is still
       the window's. */
    img {
      display: block;
      width: 91%;
      margin: 0 auto;
    }

    /* Linux's dialog adds margins, so a page loses most of its own. */
    .cropped img {
      width: 97%;
      margin: -5.8% auto;
    }
  }
</style>
