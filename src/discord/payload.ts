import {
  ActionRowBuilder,
  ButtonBuilder,
  disableValidators,
  type MessageActionRowComponentBuilder,
  StringSelectMenuBuilder,
} from '@discordjs/builders';
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import { type Button, type ControlRow, isMenu, type Menu, type Message } from '../chat/reply.js';

export interface Payload {
  readonly body: RESTPostAPIChannelMessageJSONBody;
  readonly files: RawFile[] | undefined;
}

// The builders' own checks cost more than a move does, and miss the limits that matter.
disableValidators();

const BUTTON_STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

function buildButton({ id, label, style, disabled = false }: Button): ButtonBuilder {
  return new ButtonBuilder()
    .setCustomId(id)
    .setLabel(label)
    .setDisabled(disabled)
    .setStyle(style ? BUTTON_STYLES[style] : ButtonStyle.Secondary);
}

function buildMenu({ id, prompt, choices, count = 1 }: Menu): StringSelectMenuBuilder {
  return new StringSelectMenuBuilder()
    .setCustomId(id)
    .setPlaceholder(prompt)
    .setMinValues(count)
    .setMaxValues(count)
    .addOptions(...choices);
}

function buildRow(row: ControlRow): APIActionRowComponent<APIComponentInMessageActionRow> {
  return new ActionRowBuilder<MessageActionRowComponentBuilder>()
    .addComponents(isMenu(row) ? [buildMenu(row)] : row.map(buildButton))
    .toJSON();
}

/** Every message and edit goes through here, so none goes out without `allowed_mentions`. */
export function toPayload({ text, controls = [], pings = [], file }: Message): Payload {
  const pinged = (kind: 'user' | 'role'): string[] =>
    pings.filter((ping) => ping.kind === kind).map(({ id }) => id);
  return {
    body: {
      content: text,
      components: controls.map(buildRow),
      allowed_mentions: { parse: [], users: pinged('user'), roles: pinged('role') },
      attachments: file && [{ id: '0', description: file.description }],
    },
    files: file && [{ name: file.name, data: Buffer.from(file.bytes) }],
  };
}
