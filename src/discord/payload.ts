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
  type AttachmentPayload,
  ButtonStyle,
} from 'discord.js';
import { type Button, type ControlRow, isMenu, type Menu, type Message } from '../chat/reply.js';

export interface Payload {
  readonly content: string;
  readonly files?: AttachmentPayload[];
  readonly components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  readonly allowedMentions: { parse: []; users: string[]; roles: string[] };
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

function buildRow(row: ControlRow): Payload['components'][number] {
  return new ActionRowBuilder<MessageActionRowComponentBuilder>()
    .addComponents(isMenu(row) ? [buildMenu(row)] : row.map(buildButton))
    .toJSON();
}

/** Every message and edit goes through here, so none goes out without `allowed_mentions`. */
export function toPayload({ text, controls = [], pings = [], file }: Message): Payload {
  const pinged = (kind: 'user' | 'role'): string[] =>
    pings.filter((ping) => ping.kind === kind).map(({ id }) => id);
  return {
    content: text,
    files: file && [
      { name: file.name, description: file.description, attachment: Buffer.from(file.bytes) },
    ],
    components: controls.map(buildRow),
    allowedMentions: { parse: [], users: pinged('user'), roles: pinged('role') },
  };
}

/** A payload with no file, as the REST API names its fields. */
export function bodyOf({ content, components, allowedMentions }: Payload): object {
  return { content, components, allowed_mentions: allowedMentions };
}
