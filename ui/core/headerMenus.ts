import { createContext, type Component } from 'svelte';

/** These menus reach into every feature, so the root hands them down to the header. */
export const [headerMenus, provideHeaderMenus] =
  createContext<Record<'Menu' | 'ProfileMenu', Component>>();
