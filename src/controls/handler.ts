import type { Services } from '../app/services.js';
import type { ControlArguments, ControlName } from '../chat/control-id.js';
import type { Reply } from '../chat/reply.js';
import type { ControlRequest } from '../chat/request.js';

export type ControlHandlers<Names extends ControlName> = {
  readonly [Name in Names]: (
    request: ControlRequest,
    services: Services,
    args: ControlArguments[Name],
  ) => Promise<Reply>;
};
