// All that can lie over the game, which is loaded after the first paint.

export { default as FileQuestions } from '../files/FileQuestions.svelte';
export { default as Pages } from './Pages.svelte';
export { default as Sheets } from './Sheets.svelte';
