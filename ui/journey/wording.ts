import type { StopTask } from '../backend';
import { lessonText } from '../coach/wording';
import { t } from '../text';

export function stopTitle(task: StopTask): string {
  switch (task.kind) {
    case 'lesson':
      return lessonText(task.id, 'title');
    case 'puzzle':
      return t('journey.puzzle');
    case 'ending':
      return t('journey.ending');
    case 'game':
      return t('journey.game', { name: t(`character.${task.character}.name`) });
  }
}
