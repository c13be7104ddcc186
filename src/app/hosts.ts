import type { Origin } from '../chat/request.js';
import { Refused } from '../sessions/refusal.js';
import { isHost, NO_SETTINGS, type ServerSettings } from '../sessions/server-settings.js';
import type { Services } from './services.js';

export async function settingsOf({ guildId }: Origin, services: Services): Promise<ServerSettings> {
  return (await services.settings.get(guildId)) ?? NO_SETTINGS;
}

/** Admins pass without a look at the settings, so that they can reset whatever else is broken. */
export async function requireHost(origin: Origin, services: Services): Promise<void> {
  if (origin.member.isAdmin) return;
  const settings = await settingsOf(origin, services);
  if (!isHost(origin.member, settings)) {
    throw new Refused({ code: 'notHost', hostRole: settings.host_role });
  }
}
