import { createContext } from 'svelte';
import type { LiveGame } from './follow.svelte';

export const [liveGame, provideLiveGame] = createContext<LiveGame>();
