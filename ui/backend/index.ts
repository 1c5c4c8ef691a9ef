// The only door to Tauri.

import { Channel } from '@tauri-apps/api/core';
import { getCurrentWindow } from '@tauri-apps/api/window';
import { events, type AppError, type StateChanged } from './bindings';

export {
  commands,
  CHARACTERS,
  COLOURS,
  DEFAULT_SETTINGS,
  LIMITS,
  SKILLS,
  STRENGTHS,
  VERSION,
} from './bindings';
export type * from './bindings';

export type Outcome<T> = { status: 'ok'; data: T } | { status: 'error'; error: AppError };

export async function onStateChanged(listener: (event: StateChanged) => void): Promise<void> {
  await events.stateChanged.listen(({ payload }) => listener(payload));
}

export async function onMenuPicked(listener: (id: string) => void): Promise<void> {
  await events.menuPicked.listen(({ payload }) => listener(payload));
}

export function progressChannel<T>(listener: (message: T) => void): Channel<T> {
  return new Channel(listener);
}

export function setWindowTitle(title: string): void {
  void getCurrentWindow().setTitle(title);
}

export function closeWindow(): Promise<void> {
  return getCurrentWindow().close();
}

export async function toggleFullScreen(): Promise<void> {
  const window = getCurrentWindow();
  await window.setFullscreen(!(await window.isFullscreen()));
}

/** Tints the title bar and the native dialogs; null follows the system. */
export function setWindowTheme(theme: 'light' | 'dark' | null): void {
  void getCurrentWindow().setTheme(theme);
}
