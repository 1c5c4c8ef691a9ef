import type { AppError, FileError, LoadError, Unreadable } from '../backend';
import { list, t } from '.';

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
  if (error.kind === 'file') return fileCause(error.cause);
  return error.kind === 'content' ? loadCause(error.cause) : t(`error.${error.kind}`);
}

export function isOpenedBackup(error: AppError): boolean {
  return error.kind === 'open' && error.cause.kind === 'isABackup';
}

export function wordError(error: AppError): Wording {
  if (error.kind === 'open' && isOpenedBackup(error)) {
    const title = t('error.title.isABackup', { file: error.file });
    return { title, cause: t('error.isABackup'), comfort: t('backup.about') };
  }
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
    case 'dataLost':
      return {
        title: t('error.title.dataLost'),
        cause:
          error.backupMadeAt === null
            ? t('error.dataLostAll')
            : t('error.dataLost', { when: error.backupMadeAt * 60_000 }),
        comfort: t('error.dataKept'),
      };
    case 'notImported':
      return {
        title: t('error.title.leftOut'),
        cause: t('error.notImported', { count: error.count, text: list(error.files) }),
        comfort: t('error.dataKept'),
      };
    case 'newerData':
      return { title: t('error.title.newerData'), cause: t('error.newerData') };
    case 'badSetup':
    case 'badPaste':
      return { title: t('error.title.setup'), cause: loadCause(error.cause) };
    case 'tournament':
      return {
        title: t('error.title.other'),
        cause: t(`cup.error.${error.cause.kind}`, error.cause),
      };
    case 'listTooLong':
      return { title: t('error.title.other'), cause: t('error.listTooLong', error) };
    case 'closingUnsaved':
      return { title: t('error.title.closing'), cause: t('error.closing') };
    case 'storage':
      return { title: t('error.title.storage'), cause: fileCause(error.cause) };
    default:
      return { title: t('error.title.other'), cause: t(`error.${error.kind}`) };
  }
}
