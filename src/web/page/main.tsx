import { render } from 'preact';
import { App, Refusal } from './app.js';
import { moveFocusByArrows } from './focus.js';
import { signIn } from './sign-in.js';
import { loadWords } from './words.js';

const RETRY_AFTER = 2000;

async function start(): Promise<void> {
  await loadWords();
  const entry = await signIn();
  render('why' in entry ? <Refusal why={entry.why} /> : <App {...entry} />, document.body);
}

function keepStarting(): void {
  start().catch(() => setTimeout(keepStarting, RETRY_AFTER));
}

addEventListener('keydown', moveFocusByArrows);
// A new link that is opened in this window differs only in its fragment.
addEventListener('hashchange', () => {
  if (/^#[\da-f]/.test(location.hash)) location.reload();
});
keepStarting();
