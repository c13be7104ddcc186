import { type Block, buttonRow, type Message, message } from '../src/chat/message.js';
import { refusal } from '../src/chat/refusal.js';
import { defineCommand, defineControl } from '../src/runtime/handlers.js';
import type { App } from '../src/runtime/modules.js';
import { TABLE_IDS } from '../src/tables/control-ids.js';
import { say, type Words } from '../src/text/words.js';

interface Page {
  readonly name: string;
  readonly title: Words;
  readonly blocks: readonly Block[];
}

const GENERAL_PAGES = (['duel', 'commands', 'computer'] as const).map((name): Page => ({
  name,
  title: say(`help.${name}.title`),
  blocks: [say(`help.${name}`)],
}));

/** The first game's page, unless one is named. */
function helpPage({ games }: App, wanted: string | undefined): Message {
  const pages = [
    ...games.map(({ name, view }): Page => ({ name, title: view.title, blocks: view.help })),
    ...GENERAL_PAGES,
  ];
  const page = pages.find(({ name }) => name === (wanted ?? games[0]?.name));
  if (!page) throw refusal('refusal.unknownControl');
  const others = pages.filter((other) => other !== page);
  return message(
    ...page.blocks,
    buttonRow(...others.map(({ name, title }) => ({ id: TABLE_IDS.help(name), label: title }))),
  );
}

export const help = defineCommand({
  name: 'help',
  description: say('command.help'),

  async run(request, { tables, app }) {
    // Help is still worth giving when the store is down.
    const table = await tables.read(request).catch(() => undefined);
    return { private: helpPage(app, table?.game.name) };
  },
});

export const helpControl = defineControl(TABLE_IDS.help, async (_request, { app }, [page]) => ({
  private: helpPage(app, page),
  replaces: true,
}));
