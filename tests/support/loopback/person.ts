import { PermissionFlagsBits } from 'discord-api-types/v10';
import { CATALOGUES } from '../../../src/text/languages.js';
import { until } from '../until.js';
import type { Channel } from './guild.js';
import { aged, APPLICATION_ID, snowflake } from './ids.js';
import type { LoopbackMessage } from './messages.js';
import type { Exchange } from './rest.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles, UseApplicationCommands } =
  PermissionFlagsBits;
const EVERYONE =
  ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles | UseApplicationCommands;

const TYPE = { command: 2, control: 3, autocomplete: 4 };
const OPTION = { subcommand: 1, integer: 4, channel: 7, attachment: 11 };
const DONE: string[] = Object.values(CATALOGUES).map(({ done }) => done);

/** What the bot said: its public message if there is one, or else its private one. */
export function outcomeOf({ messages }: Exchange, channel?: Channel) {
  return (
    messages.find((one) => !one.isPrivate && one.text) ??
    messages.find(({ text }) => text && !DONE.includes(text)) ??
    // A private menu that is dismissed with no follow-up has updated the board in place.
    (messages.some(({ deleted }) => deleted) ? channel?.latest : undefined)
  );
}

/** Woken by the answer itself rather than by polling. Undefined if none comes in time. */
export function outcomeWithin(exchange: Exchange, ms: number, channel?: Channel) {
  return new Promise<LoopbackMessage | undefined>((resolve) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    exchange.onChange = () => {
      const outcome = outcomeOf(exchange, channel);
      if (!outcome) return;
      clearTimeout(timer);
      resolve(outcome);
    };
  });
}

/** Someone in a channel, who can do only what Discord's app would let them. */
export class Person {
  /** Beyond those that every member has. */
  permissions = 0n;
  /** Taken away by the channel's overwrites. */
  denied = 0n;
  /** Has added the app to their account. */
  hasApp = false;
  locale = 'en-US';

  constructor(
    readonly channel: Channel,
    readonly user: { id: string; username: string; bot?: boolean },
    public roleNames: string[] = [],
  ) {}

  get id() {
    return this.user.id;
  }

  private get member() {
    const roles = this.roleNames.flatMap((name) => this.channel.guild.roles[name]?.id ?? []);
    return { roles, permissions: String((EVERYONE | this.permissions) & ~this.denied) };
  }

  get tag() {
    return `<@${this.id}>`;
  }

  in(channel: Channel) {
    return Object.assign(new Person(channel, this.user, this.roleNames), {
      permissions: this.permissions,
      denied: this.denied,
      hasApp: this.hasApp,
      locale: this.locale,
    });
  }

  /** `type('/pick 1 5 v')`, or `type('/start stars', { sith: ann, rounds: 3 })`. */
  type(line, options = {}) {
    return this.hear(this.send(this.command(line, options)));
  }

  /** Presses a button on the newest message in view that has it. */
  press(label, message = this.find(label)) {
    return this.hear(this.click(label, [], message));
  }

  choose(prompt, values, message = this.find(prompt)) {
    return this.hear(this.click(prompt, [values].flat().map(String), message));
  }

  async suggestions(line, focused, typed = '', options = {}) {
    const payload = this.command(line, { ...options, [focused]: typed }, focused);
    const exchange = this.send({ ...payload, type: TYPE.autocomplete });
    return until('suggestions', () => exchange.choices);
  }

  /** The payload of a command, built from the definitions that the bot registered. */
  command(line, named = {}, focused?: string) {
    const { guild } = this.channel;
    const [name, ...words] = line.slice(1).split(' ');
    const scope = [guild.id, 'global'].find((id) => guild.discord.rest.commands.get(id)?.length);
    const definition = guild.discord.rest.commands.get(scope!)?.find((one) => one.name === name);
    if (!definition) throw new Error(`/${name} is not registered`);
    const isOffered =
      (definition.contexts ?? [0]).includes(guild.context) &&
      (guild.hasApp || (this.hasApp && definition.integration_types.includes(1)));
    if (!isOffered) throw new Error(`${this.user.username} is not offered /${name} here`);
    if (this.channel.isThread && this.denied & SendMessagesInThreads)
      throw new Error(`${this.user.username} cannot write in threads`);
    const sub = definition.options?.find(
      (one) => one.type === OPTION.subcommand && one.name === words[0],
    );
    const definitions = (sub ?? definition).options ?? [];
    const positional = words
      .slice(sub ? 1 : 0)
      .map((word, index) => [definitions[index].name, word]);

    const resolved = { users: {}, members: {}, roles: {}, channels: {}, attachments: {} };
    const options = [...positional, ...Object.entries(named)].map(([option, value]) => {
      const { type } = definitions.find((one) => one.name === option) ?? {};
      if (!type) throw new Error(`${line} has no option ${option}`);
      if (option === focused) return { name: option, type, value, focused: true };
      if (value instanceof Person) {
        resolved.users[value.id] = value.user;
        if (guild.context === 0) resolved.members[value.id] = value.member;
      } else if (type === OPTION.channel) resolved.channels[value.id] = value.toJSON();
      else if (value.id)
        resolved[type === OPTION.attachment ? 'attachments' : 'roles'][value.id] = value;
      return {
        name: option,
        type,
        value: type === OPTION.integer ? Number(value) : (value.id ?? value),
      };
    });
    return this.payload(TYPE.command, {
      id: snowflake(),
      type: 1,
      name,
      guild_id: scope === 'global' ? undefined : scope,
      options: sub ? [{ type: OPTION.subcommand, name: sub.name, options }] : options,
      resolved,
    });
  }

  click(label, values: string[], message: LoopbackMessage) {
    const control = message.control(label);
    if (!control) throw new Error(`No "${label}" among ${message.labels.join(', ')}`);
    if (control.disabled) throw new Error(`"${label}" is disabled`);
    const offered = control.options?.map(({ value }) => value) ?? [];
    if (
      values.length !== (control.max_values ?? 0) ||
      values.some((one) => !offered.includes(one))
    ) {
      throw new Error(`"${label}" offers ${offered.join()}, not ${values.join()}`);
    }
    if (control.options && !message.wouldSend(this.id, control, values))
      throw new Error(`"${label}" already shows ${values.join()}, so the app sends nothing`);
    if (control.options) message.select(this.id, control, values);
    const data = { custom_id: control.custom_id, component_type: control.type, values };
    return this.send(
      { ...this.payload(TYPE.control, data, message), message: message.toJSON() },
      message,
    );
  }

  /** With `ageMs`, the interaction was made that long ago and arrives only now. */
  send(fresh, source?: LoopbackMessage, { ageMs = 0 } = {}) {
    const { guild } = this.channel;
    const payload = ageMs > 0 ? { ...fresh, id: aged(fresh.id, ageMs) } : fresh;
    const isExcused = ageMs > 0 || guild.discord.gateway.isCutOff;
    const sentAt = Date.now() - ageMs;
    const exchange: Exchange = { payload, source, sentAt, isExcused, messages: [] };
    guild.discord.rest.exchanges.set(payload.token, exchange);
    guild.dispatch('INTERACTION_CREATE', payload);
    return exchange;
  }

  async hear(exchange: Exchange) {
    const outcome = () => outcomeOf(exchange, this.channel);
    await until('an answer', outcome);
    await this.channel.guild.discord.settle();
    return outcome()!;
  }

  find(label) {
    const inView = this.channel.history.filter(
      ({ deleted, recipient }) => !deleted && (recipient ?? this.id) === this.id,
    );
    const message = inView.findLast((one) => one.control(label));
    if (!message) throw new Error(`${this.user.username} sees no "${label}"`);
    return message;
  }

  private payload(type, data, source?: LoopbackMessage) {
    const { channel, user } = this;
    const { guild } = channel;
    const id = snowflake();

    return {
      id,
      token: `interaction-token-${id}`,
      application_id: APPLICATION_ID,
      version: 1,
      type,
      data,
      locale: this.locale,
      context: guild.context,
      channel: channel.toJSON(),
      ...(guild.context === 0
        ? {
            guild_id: guild.id,
            guild_locale: guild.locale,
            member: { user, ...this.member },
          }
        : { user }),
      app_permissions: String(channel.botPermissions),
      entitlements: [],
      authorizing_integration_owners: guild.hasApp
        ? { 0: guild.id, ...(this.hasApp && { 1: user.id }) }
        : // A tap comes through the installation that its message came from.
          (source?.interaction?.authorizing_integration_owners ?? { 1: user.id }),
    };
  }
}
