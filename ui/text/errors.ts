import type { AppError, FileError, LoadError, Unreadable } from '../backend';
import { t } from '.';

export interface Wording {
  title: string;
  cause: string;
  comfort?: string;
}

export function fileCause(error: FileError): string {
  return t(`error.file.${error.kind}`, error);
}

function loadCause(error: LoadError): string {
  return t(`error.load.${error.kind}`, error);
}

export function unreadableCause(error: Unreadable): string {
  if (error.kind === 'inUse' || error.kind === 'notABackup') return t(`error.${error.kind}`);
  return error.kind === 'file' ? fileCause(error.cause) : loadCause(error.cause);
}

export function wordError(error: AppError): Wording {
  switch (error.kind) {
    case 'open':
    case 'save':
      return {
        title: t(`error.title.${error.kind}`, { file: error.file }),
        cause: error.kind === 'open' ? unreadableCause(error.cause) : fileCause(error.cause),
        comfort: t('error.untouched'),
      };
    case 'print':
      return {
        title: t('error.title.other'),
        cause: t(`print.error.${error.cause.kind}`, error.cause),
      };
    case 'resume':
      return { title: t('error.title.resume'), cause: unreadableCause(error.cause) };
    case 'recovered':
    case 'profilesDamaged':
    case 'leftOut':
      return { title: t(`error.title.${error.kind}`), cause: t(`error.${error.kind}`, error) };
    case 'badSetup':
    case 'badPaste':
      return { title: t('error.title.setup'), cause: loadCause(error.cause) };
    case 'closingUnsaved':
      return { title: t('error.title.closing'), cause: t('error.closing') };
    case 'storage':
      return { title: t('error.title.storage'), cause: fileCause(error.cause) };
    default:
      return { title: t('error.title.other'), cause: t(`error.${error.kind}`) };
  }
}
