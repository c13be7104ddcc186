import { splitControlId } from '../chat/control-ids.js';
import { MAX_CHOICES } from '../chat/message.js';
import { isOutside } from '../chat/place.js';
import { refusal } from '../chat/refusal.js';
import type { Reply } from '../chat/reply.js';
import type { Request, SuggestionRequest } from '../chat/request.js';
import { requireMay } from '../handlers/actor.js';
import type { Command, Control, Suggestion } from '../handlers/define.js';
import type { Services } from '../handlers/services.js';
import { LOOKING_COMMANDS, LOOKING_CONTROLS } from './looking.js';

function byName<Item>(items: readonly Item[], nameOf: (item: Item) => string): Map<string, Item> {
  const named = new Map(items.map((item) => [nameOf(item), item]));
  const hidden = items.find((item) => named.get(nameOf(item)) !== item);
  if (hidden) throw new Error(`Two handlers are called ${nameOf(hidden)}`);
  return named;
}

/** Finds the handler for a request. */
export class Router {
  private readonly commands: ReadonlyMap<string, Command>;
  private readonly controls: ReadonlyMap<string, Control>;

  constructor(private readonly services: Services) {
    const { app } = services;
    this.commands = byName(app.commands, ({ name }) => name);
    this.controls = byName(
      app.features.flatMap(({ controls = [] }) => controls),
      ({ id }) => id.prefix,
    );
  }

  async run(request: Request): Promise<Reply> {
    const onlyLooks =
      request.kind === 'command'
        ? LOOKING_COMMANDS.has(request.name)
        : LOOKING_CONTROLS.has(splitControlId(request.controlId).prefix);
    if (!onlyLooks) await requireMay({ kind: 'takePart' }, request, this.services);
    if (request.kind === 'command') {
      const command = this.commands.get(request.name);
      if (command?.serversOnly && isOutside(request)) throw refusal('outside.serversOnly');
      if (command) return command.run(request, this.services);
    } else {
      const { prefix, parts } = splitControlId(request.controlId);
      const control = this.controls.get(prefix);
      const args = control?.id.parse(parts);
      if (control && args) return control.run(request, this.services, args);
      throw refusal('refusal.outOfDate');
    }
    throw refusal('refusal.unknownControl');
  }

  async suggest(request: SuggestionRequest): Promise<Suggestion[]> {
    const choices = await this.commands.get(request.name)?.suggest?.(request, this.services);
    return choices?.slice(0, MAX_CHOICES) ?? [];
  }

  /** Only known names, since each one becomes a series of metrics. */
  metricName(request: Request): string {
    if (request.kind === 'command')
      return this.commands.has(request.name) ? request.name.replace(/ .*/, '') : 'unknown';
    const { prefix } = splitControlId(request.controlId);
    return `control:${this.controls.has(prefix) ? prefix : 'unknown'}`;
  }
}
