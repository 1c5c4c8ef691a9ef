import { createContext, type Component } from 'svelte';

/** Every page has these, and they reach into features, so the root hands them down. */
export const [fromRoot, provideFromRoot] =
  createContext<Record<'Menu' | 'ProfileMenu' | 'UnsavedNotice', Component>>();
