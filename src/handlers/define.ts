import type { ControlId } from '../chat/control-ids.js';
import type { Choice } from '../chat/message.js';
import { checkOptions, type Options, type OptionValues } from '../chat/options.js';
import type { Reply } from '../chat/reply.js';
import type { CommandRequest, ControlRequest, SuggestionRequest } from '../chat/request.js';
import type { Words } from '../text/words.js';
import type { Services } from './services.js';

export type Suggestion = Choice<string | number>;

interface Definition<All extends Options> {
  /** A subcommand follows its command after a space, as in "start ring". */
  readonly name: string;
  readonly description: Words;
  /** Of the command that a subcommand belongs to. */
  readonly parentDescription?: Words;
  readonly options?: All;
  /** Hidden from those who lack Manage Server. The handler must still check. */
  readonly forAdmins?: true;
  /** Neither offered nor run outside the servers that have installed the app. */
  readonly serversOnly?: true;
}

/** A slash command. Discord and the terminal both read its definition. */
export interface Command extends Definition<Options> {
  run(request: CommandRequest, services: Services): Promise<Reply>;
  suggest?(request: SuggestionRequest, services: Services): Promise<Suggestion[]>;
}

/** Gives a command's handlers its options, checked and typed by their definitions. */
export function defineCommand<const All extends Options>({
  run,
  suggest,
  ...definition
}: Definition<All> & {
  run: (request: CommandRequest, services: Services, options: OptionValues<All>) => Promise<Reply>;
  suggest?: (
    request: SuggestionRequest,
    services: Services,
    options: Partial<OptionValues<All>>,
  ) => Promise<Suggestion[]>;
}): Command {
  const options = definition.options ?? ({} as All);
  return {
    ...definition,
    run: async (request, services) =>
      run(request, services, checkOptions(options, request.options)),
    suggest:
      suggest &&
      ((request, services) =>
        suggest(request, services, request.options as Partial<OptionValues<All>>)),
  };
}

/** A button or menu, and what it does. */
export interface Control {
  readonly id: ControlId;
  run(
    this: void,
    request: ControlRequest,
    services: Services,
    args: readonly unknown[],
  ): Promise<Reply>;
}

export function defineControl<Args extends readonly unknown[]>(
  id: ControlId<Args>,
  run: (request: ControlRequest, services: Services, args: Args) => Promise<Reply>,
): Control {
  return { id, run } as Control;
}
