export const IS_MAC = navigator.userAgent.includes('Macintosh');
export const IS_LINUX = navigator.userAgent.includes('Linux');
