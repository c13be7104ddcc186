import { Locale } from 'discord-api-types/v10';
import { isSnowflake } from './ids.js';

// Discord's documented limits, including those that neither its builders nor its schema catch.

function checker() {
  const faults: string[] = [];
  const require = (holds, fault) => holds || faults.push(fault);
  return {
    faults,
    require,
    length: (what, value, least, most) =>
      require((value?.length ?? 0) >= least &&
        (value?.length ?? 0) <=
          most, `${what} must be ${least} to ${most} long, not ${value?.length ?? 0}`),
    unique: (what, values) => require(new Set(values).size === values.length, `${what} repeat`),
  };
}

export function messageFaults(body, hasFiles = false) {
  const { faults, require, length, unique } = checker();
  const rows = body.components ?? [];
  length('content', body.content, rows.length > 0 || hasFiles ? 0 : 1, 2000);
  const mentions = body.allowed_mentions;
  require(mentions, 'allowed_mentions is missing');
  for (const kind of ['users', 'roles']) {
    require(!(mentions?.parse?.includes(kind) && mentions[kind]), `${kind} are parsed and listed`);
    length(`allowed ${kind}`, mentions?.[kind], 0, 100);
    unique(`allowed ${kind}`, mentions?.[kind] ?? []);
    require((mentions?.[kind] ?? []).every(isSnowflake), `allowed ${kind} must be ids`);
  }
  length('nonce', String(body.nonce ?? ''), 0, 25);
  length('attachments', body.attachments, 0, 10);
  for (const { bytes } of body.files ?? []) length('a file', bytes, 0, 10 * 2 ** 20);
  for (const file of body.attachments ?? []) length('alt text', file.description, 0, 1024);

  length('rows', rows, 0, 5);
  unique(
    'custom ids',
    rows.flatMap((row) => row.components.map((one) => one.custom_id)),
  );
  for (const { components } of rows) {
    length('a row', components, 1, components.some(({ type }) => type !== 2) ? 1 : 5);
    for (const control of components) {
      length('custom_id', control.custom_id, 1, 100);
      if (control.type === 2) {
        length('a label', control.label, 1, 80);
        continue;
      }
      length('a placeholder', control.placeholder, 0, 150);
      length('a menu', control.options, control.max_values ?? 1, 25);
      unique(
        'menu values',
        control.options.map(({ value }) => value),
      );
      for (const { label, value } of control.options) {
        length('a menu label', label, 1, 100);
        length('a menu value', value, 1, 100);
      }
    }
  }
  return faults;
}

export function threadFaults({ name, auto_archive_duration: minutes = 60 }) {
  const { faults, require, length } = checker();
  if (name !== undefined) length("a thread's name", name.trim(), 1, 100);
  require([60, 1440, 4320, 10080].includes(minutes), `${minutes} is no time to archive after`);
  return faults;
}

const LOCALES: string[] = Object.values(Locale);

function versions(text: string, translations: Record<string, string> | null = {}) {
  return [text, ...Object.values(translations ?? {})];
}

/** Only a field's longest translation counts towards a command's total. */
const longest = (...args: Parameters<typeof versions>) =>
  Math.max(...versions(...args).map((one) => one.length));

export function choiceFaults(choices) {
  const { faults, length } = checker();
  length('choices', choices, 0, 25);
  for (const { name, name_localizations, value } of choices) {
    for (const one of versions(name, name_localizations)) length('a choice name', one, 1, 100);
    length('a choice value', String(value), 1, 100);
  }
  return faults;
}

export function commandFaults(commands) {
  const { faults, require, length, unique } = checker();
  /** Returns how many characters count towards the command's total. */
  function visit({
    name,
    description,
    options = [],
    choices = [],
    autocomplete,
    description_localizations: translated,
  }: any) {
    require(/^[a-z\d_-]{1,32}$/.test(name), `${name} is not a valid name`);
    for (const one of versions(description, translated))
      length(`${name}'s description`, one, 1, 100);
    for (const locale of Object.keys(translated ?? {}))
      require(LOCALES.includes(locale), `${locale} is no locale`);
    length(`${name}'s options`, options, 0, 25);
    unique(
      `${name}'s options`,
      options.map((option) => option.name),
    );
    require(!(autocomplete && choices.length > 0), `${name} has both choices and autocomplete`);
    require(options.every(
      (option, index) => !option.required || index === 0 || options[index - 1].required,
    ), `${name} has a required option after an optional one`);
    faults.push(...choiceFaults(choices));
    const own = choices.reduce(
      (total, one) => total + longest(one.name, one.name_localizations) + String(one.value).length,
      name.length + longest(description, translated),
    );
    return options.reduce((total, option) => total + visit(option), own);
  }
  length('commands', commands, 0, 100);
  unique(
    'commands',
    commands.map(({ name }) => name),
  );
  for (const command of commands) require(visit(command) <= 8000, `${command.name} is too long`);
  return faults;
}
