import { english, type Messages } from './english';

/** The language in use. All that is worded reads it, and so follows a change. */
export const current = new (class {
  language = $state('en');
  messages = $state.raw<Messages>(english);
})();
