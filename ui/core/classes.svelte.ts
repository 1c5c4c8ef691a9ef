import { commands, type Class } from '../backend';
import { family } from './family.svelte';
import { screen } from './screen.svelte';

/** The classes that have pupils. The list stays in place while it is asked for again. */
export function followClasses(): { readonly all: Class[] | undefined } {
  let all = $state.raw<Class[]>();
  $effect(() => {
    void family.profiles;
    void commands.listClasses().then((outcome) => {
      if (screen.accept(outcome)) all = outcome.data;
    });
  });
  return {
    get all() {
      return all;
    },
  };
}

/** Empty for a player who is in no class. */
export function classOf(classes: Class[], profile: number): string {
  return classes.find(({ pupils }) => pupils.includes(profile))?.name ?? '';
}

/** Whether choosing a class would leave anyone out. */
export function divides(classes: Class[]): boolean {
  return classes.some(({ pupils }) => pupils.length < family.profiles.length);
}
