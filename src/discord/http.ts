import { DefaultRestOptions, type RESTOptions } from 'discord.js';

/** Sends one request. Retries and rate limits stay with @discordjs/rest. */
export const sendRequest: RESTOptions['makeRequest'] = DefaultRestOptions.makeRequest;
