import type { Services } from '../app/services.js';
import { type ControlName, parseControlId, type ParsedControl } from '../chat/control-id.js';
import type { Reply } from '../chat/reply.js';
import type { ControlRequest } from '../chat/request.js';
import { Refused } from '../sessions/refusal.js';
import type { ControlHandlers } from './handler.js';
import { HISTORY_CONTROLS } from './history.js';
import { RING_CONTROLS } from './ring.js';
import { STARS_CONTROLS } from './stars.js';
import { TABLE_CONTROLS } from './table.js';

const HANDLERS: ControlHandlers<ControlName> = {
  ...STARS_CONTROLS,
  ...RING_CONTROLS,
  ...TABLE_CONTROLS,
  ...HISTORY_CONTROLS,
};

export function runControl(request: ControlRequest, services: Services): Promise<Reply> {
  const control = parseControlId(request.controlId);
  if (!control) throw new Refused({ code: 'unknownControl' });
  const run = <Name extends ControlName>({ name, args }: ParsedControl<Name>): Promise<Reply> =>
    HANDLERS[name](request, services, args);
  return run(control);
}
