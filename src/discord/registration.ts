import { PermissionFlagsBits, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import { DEFINITIONS } from '../../commands/index.js';
import type { Collection, RecordKind, Storage } from '../ports/storage.js';
import { isOutsideServer } from './errors.js';

const GLOBAL = 'global';

const registration = z.object({ format: z.literal(1), scope: z.string() });
type Registered = z.output<typeof registration>;

/** Where an application's commands were last put: a server's id, or "global". */
export const REGISTRATION_RECORD: RecordKind<Registered> = {
  name: 'commands',
  format: 1,
  schema: registration,
};

/** The last two are spare: adding a permission later would mean inviting the bot again. */
const INVITE_PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

/** Keeps the slash commands in exactly one scope, since Discord would show both copies. */
export class Registration {
  private readonly records: Collection<Registered>;
  private readonly scope: string;

  constructor(
    private readonly rest: REST,
    storage: Storage,
    private readonly applicationId: string,
    guildId: string | undefined,
  ) {
    this.records = storage.collection(REGISTRATION_RECORD);
    this.scope = guildId ?? GLOBAL;
  }

  /** False if the commands are meant for one server and the bot is not in it yet. */
  async register(): Promise<boolean> {
    if (!(await this.put(this.scope, DEFINITIONS))) return false;
    await this.records.setAside(this.applicationId);
    await this.records.update(this.applicationId, async (last) => {
      if (last?.scope === this.scope) return last;
      if (last) await this.put(last.scope, []);
      return { format: 1, scope: this.scope };
    });
    return true;
  }

  /** For a command that came from a server's own list: one left by an installation with another store. */
  async sawCommandOf(guildId: string): Promise<void> {
    if (this.scope === GLOBAL) await this.put(guildId, []);
  }

  private async put(scope: string, body: readonly unknown[]): Promise<boolean> {
    const route =
      scope === GLOBAL
        ? Routes.applicationCommands(this.applicationId)
        : Routes.applicationGuildCommands(this.applicationId, scope);
    try {
      await this.rest.put(route, { body });
      return true;
    } catch (error) {
      if (scope !== GLOBAL && isOutsideServer(error)) return false;
      throw error;
    }
  }
}
