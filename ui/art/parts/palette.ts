export const INK = '#3a2735';
export const CREAM = '#fff8e8';

/** A colour in the light and in the shade. */
export type Tones = readonly [lit: string, shade: string];

export const GOLD: Tones = ['#ffcd3c', '#e99d1c'];
export const RED: Tones = ['#f4565e', '#cf3a4d'];
export const TEAL: Tones = ['#2fb5ad', '#1c8d90'];
export const BLUE: Tones = ['#4aa5ee', '#2b7dcb'];
export const ORANGE: Tones = ['#ff9436', '#e56f1e'];
