import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import type { TextSize } from '../backend';

// Heights of the window, in rem.
const ROOMY = 42;
const LOW = 28;
/** What the header, a panel and the buttons need when they are over and under the board. */
const STACKED = 21.5;

/** The share of the window's shorter side that a board always has. Layout.svelte says the same. */
const LEAST_BOARD = 0.4;

/**
 * Sets the size of the text, and then tells the style sheets what room that leaves: `data-layout`
 * is the arrangement that Layout.svelte draws, and `data-low` asks lists to spread sideways.
 * In an effect, it follows the window's size.
 */
export function arrange(textSize: TextSize): void {
  const root = document.documentElement;
  if (root.dataset.textSize !== textSize) setTextSize(textSize);
  const rem = parseFloat(getComputedStyle(root).fontSize);
  const [width, height] = [(innerWidth.current ?? 0) / rem, (innerHeight.current ?? 0) / rem];
  root.dataset.layout = arrangementFor(width, height);
  root.toggleAttribute('data-low', height < LOW);
}

/** Chromium answers container queries by the old rem until the container resizes or is made anew. */
function setTextSize(textSize: TextSize): void {
  const { documentElement, body } = document;
  documentElement.dataset.textSize = textSize;
  body.style.containerType = 'normal';
  body.getBoundingClientRect();
  body.style.containerType = '';
}

function arrangementFor(width: number, height: number): 'roomy' | 'snug' | 'tall' {
  if (width > 1.1 * height) return height >= ROOMY ? 'roomy' : 'snug';
  return height - LEAST_BOARD * Math.min(width, height) >= STACKED ? 'tall' : 'snug';
}
