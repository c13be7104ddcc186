/** How `now` would turn away something that `old`, a command or an option, allowed. */
function narrowings(old, now, path: string): string[] {
  if (!now) return [`${path} is gone`];
  const options: any[] = now.options ?? [];
  const isTighter = (bound, sign) =>
    now[bound] !== undefined && !(sign * now[bound] <= sign * old[bound]);
  const lacks = (list, value) => list && !list.includes(value);
  const valuesOf = ({ choices }) => choices?.map(({ value }) => value);
  const faults = {
    'has another type': now.type !== old.type,
    'is now required': now.required && !old.required,
    'lost its autocomplete': old.autocomplete && !now.autocomplete,
    'needs other permissions':
      now.default_member_permissions &&
      now.default_member_permissions !== old.default_member_permissions,
    'lost a context': old.contexts?.some((context) => lacks(now.contexts, context)),
    'lost a choice': old.choices
      ? valuesOf(old).some((value) => !valuesOf(now)?.includes(value))
      : now.choices,
    'has a higher minimum': isTighter('min_value', 1) || isTighter('min_length', 1),
    'has a lower maximum': isTighter('max_value', -1) || isTighter('max_length', -1),
    'has a new required option': options.some(
      ({ name, required }) => required && !named(old.options, name),
    ),
  };
  return [
    ...Object.entries(faults).flatMap(([fault, isSo]) => (isSo ? `${path} ${fault}` : [])),
    ...(old.options ?? []).flatMap((option) =>
      narrowings(option, named(options, option.name), `${path} ${option.name}`),
    ),
  ];
}

function named(list: any[] | undefined, name) {
  return list?.find((one) => one.name === name);
}

/** How the commands that are registered now fall short of those that a release registered. */
export function narrowingsOf(old: any[], now: any[] | undefined) {
  return old.flatMap((command) =>
    narrowings(command, named(now, command.name), `/${command.name}`),
  );
}
