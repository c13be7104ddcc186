import {
  ApplicationCommandType,
  PermissionFlagsBits,
  Routes,
  type APIApplicationCommand,
  type REST,
} from 'discord.js';
import type { Registered } from '../../app/records.js';
import { BOT_PERMISSIONS } from '../../chat/bot-permissions.js';
import { type Collection, isNewer } from '../../store/storage.js';
import { isOutsideServer } from '../errors.js';

const GLOBAL = 'global';

export const INVITE_PERMISSIONS = BOT_PERMISSIONS.reduce(
  (all, name) => all | PermissionFlagsBits[name],
  0n,
);

/** Discord makes one when Activities are switched on, and refuses a list that leaves it out. */
function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

/** Keeps the slash commands in exactly one scope, since Discord would show both copies. */
export class Registration {
  private readonly scope: string;

  constructor(
    private readonly rest: REST,
    private readonly records: Collection<Registered>,
    private readonly definitions: readonly unknown[],
    private readonly applicationId: string,
    guildId: string | undefined,
    private readonly onRegistered: (commands: readonly APIApplicationCommand[]) => void,
  ) {
    this.scope = guildId ?? GLOBAL;
  }

  /** False if the commands are meant for one server and the bot is not in it yet. */
  async register(): Promise<boolean> {
    if (!(await this.put(this.scope, this.definitions))) return false;
    await this.clearLastScope().catch((error: unknown) => {
      if (!isNewer(error)) throw error;
    });
    return true;
  }

  private async clearLastScope(): Promise<void> {
    await this.records.update(this.applicationId, async (last) => {
      if (last?.scope === this.scope) return last;
      if (last) await this.put(last.scope, []);
      return { format: 1, scope: this.scope };
    });
  }

  /** For a command that came from a server's own list: one left by an installation with another store. */
  async sawCommandOf(guildId: string): Promise<void> {
    if (this.scope === GLOBAL) await this.put(guildId, []);
  }

  private async entryPoints(): Promise<APIApplicationCommand[]> {
    // With its translations, or sending it back would delete them.
    const query = new URLSearchParams({ with_localizations: 'true' });
    const commands = await this.rest.get(Routes.applicationCommands(this.applicationId), { query });
    return (commands as APIApplicationCommand[]).filter(isEntryPoint);
  }

  private async put(scope: string, own: readonly unknown[]): Promise<boolean> {
    const route =
      scope === GLOBAL
        ? Routes.applicationCommands(this.applicationId)
        : Routes.applicationGuildCommands(this.applicationId, scope);
    try {
      const body = [...own, ...(scope === GLOBAL ? await this.entryPoints() : [])];
      const commands = (await this.rest.put(route, { body })) as APIApplicationCommand[];
      if (scope === this.scope) this.onRegistered(commands.filter((one) => !isEntryPoint(one)));
      return true;
    } catch (error) {
      if (scope !== GLOBAL && isOutsideServer(error)) return false;
      throw error;
    }
  }
}
