export const IS_MAC = navigator.userAgent.includes('Macintosh');
export const IS_LINUX = navigator.userAgent.includes('Linux');

function program(): string {
  if (IS_LINUX) return 'dots-and-boxes';
  return IS_MAC
    ? 'open -a "Dots and Boxes" --args'
    : String.raw`"%LOCALAPPDATA%\Dots and Boxes\dots-and-boxes.exe"`;
}

/** What starts the installed app from a terminal. */
export const PROGRAM = program();
