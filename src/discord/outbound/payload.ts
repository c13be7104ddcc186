import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIButtonComponent,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import { fittedMarkdown } from '../../chat/layout.js';
import {
  asText,
  type Button,
  type ButtonRow,
  type Menu,
  type Message,
} from '../../chat/message.js';
import { cutText } from '../../text/cut.js';
import type { Language } from '../../text/languages.js';
import { compact, render, type Words } from '../../text/words.js';

export interface Payload {
  readonly body: RESTPostAPIChannelMessageJSONBody;
  readonly files?: RawFile[];
}

const BUTTON_STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

const MAX_LENGTHS = { button: 80, choice: 100, prompt: 150, altText: 1024 };

/** Labels hold people's words, and one that is too long would get its whole message rejected. */
export function fitted(words: Words, language: Language, what: keyof typeof MAX_LENGTHS): string {
  return cutText(render(words, language), MAX_LENGTHS[what]);
}

function buildButton(
  { id, label, style, emoji, disabled = false }: Button,
  language: Language,
): APIButtonComponent {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label: fitted(label, language, 'button'),
    emoji: emoji === undefined ? undefined : { name: emoji },
    disabled,
    style: style ? BUTTON_STYLES[style] : ButtonStyle.Secondary,
  };
}

function buildMenu(
  { id, prompt, choices, count = 1 }: Menu,
  language: Language,
): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: fitted(prompt, language, 'prompt'),
    min_values: count,
    max_values: count,
    options: choices.map(({ label, value }) => ({
      label: fitted(label, language, 'choice'),
      value,
    })),
  };
}

function buildRow(
  row: Menu | ButtonRow,
  language: Language,
): APIActionRowComponent<APIComponentInMessageActionRow> {
  return {
    type: ComponentType.ActionRow,
    components:
      row.kind === 'menu'
        ? [buildMenu(row, language)]
        : row.buttons.map((button) => buildButton(button, language)),
  };
}

/** Every message and edit goes through here, so none goes out without `allowed_mentions`. */
export function toPayload(given: Message, readersLanguage: Language): Payload {
  const message = asText(given);
  const { blocks, pings = [], language = readersLanguage } = message;
  const parts = compact(blocks).filter((block) => typeof block === 'object');
  const rows = parts.filter((part) => part.kind === 'menu' || part.kind === 'buttons');
  const files = parts.filter((part) => part.kind === 'file');
  const pinged = (kind: 'user' | 'role'): string[] =>
    // Discord rejects an id that comes twice, or is no id, as that of someone who has been forgotten is not.
    [
      ...new Set(
        pings.filter((ping) => ping.kind === kind && /^\d+$/.test(ping.id)).map(({ id }) => id),
      ),
    ];
  return {
    body: {
      content: fittedMarkdown(message, language),
      components: rows.map((row) => buildRow(row, language)),
      allowed_mentions: { parse: [], users: pinged('user'), roles: pinged('role') },
      // Even when there are none: an edit that leaves this out keeps the files that were there.
      attachments: files.map(({ altText }, id) => ({
        id: String(id),
        description: fitted(altText, language, 'altText'),
      })),
    },
    files:
      files.length > 0
        ? files.map(({ name, bytes }) => ({
            name,
            data: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
            contentType: name.endsWith('.png') ? 'image/png' : 'text/plain; charset=utf-8',
          }))
        : undefined,
  };
}
