// All that can lie over the game, which is loaded once a player is there.

export { default as FileQuestions } from '../files/FileQuestions.svelte';
export { default as Pages } from './Pages.svelte';
export { default as Sheets } from './Sheets.svelte';
