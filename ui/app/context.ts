import { createContext } from 'svelte';
import type { LiveGame } from '../game/follow.svelte';

export const [liveGame, provideLiveGame] = createContext<LiveGame>();
