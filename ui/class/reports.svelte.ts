import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { commands, type Profile, type Report } from '../backend';
import { inView } from '../core/inView';
import { screen } from '../core/screen.svelte';

/** Each profile's report. They come one by one, as their games may have to be examined first. */
export function classReports(pupils: () => Profile[]): ReadonlyMap<number, Report> {
  const reports = new SvelteMap<number, Report>();
  const isInView = inView();
  $effect(() => {
    let isWanted = isInView();
    const profiles = pupils();
    void untrack(async () => {
      for (const { id } of profiles) {
        if (!isWanted) return;
        const outcome = await commands.queryReport(id);
        if (!screen.accept(outcome)) return;
        reports.set(id, outcome.data);
      }
    });
    return () => (isWanted = false);
  });
  return reports;
}
