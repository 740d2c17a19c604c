import { entriesOf, isKnown, matches, nonEmpty } from './checks';
import { Origin, invalid, mistake } from './errors';
import type { Secret } from './secret';

/** How a container is started. */
export interface ContainerOptions {
  /**
   * Replaces the image's entrypoint. No shell is involved.
   *
   * @default - the image's entrypoint
   */
  readonly command?: string[];

  /**
   * Arguments for the entrypoint or for `command`.
   *
   * @default - the image's arguments, or none when `command` is set
   */
  readonly args?: string[];

  /**
   * Environment variables, which show in the synthesised files and in plans.
   *
   * @default - none
   */
  readonly env?: Record<string, string>;

  /**
   * Environment variables that hold credentials.
   *
   * @default - none
   */
  readonly secrets?: Record<string, Secret>;
}

/** A container to run. */
export interface ContainerProps extends ContainerOptions {
  /** The image, such as `ghcr.io/acme/model:1.4`. */
  readonly image: string;
}

const CREDENTIAL_NAME = /(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|(API|ACCESS|SECRET|PRIVATE)_?KEY)$/i;
const TOKENIZER_SETTING = /(^|_)(BOS|EOS|EOT|PAD|UNK|SEP|CLS|MASK|STOP|START|END|MAX|MIN|NUM|PER|IMAGE)_TOKEN$/i;
const SWITCH_VALUE = /^(|0|1|true|false|yes|no|on|off|none|empty)$/i;
const CREDENTIAL_VALUE = new RegExp(
  [
    /^(hf|rpa|gh[pousr])_[A-Za-z0-9]{30,}$/,
    /^(github_pat_|glpat-|sk-|xox[abp]-)[\w-]{20,}$/,
    /^(AKIA|ASIA)[A-Z0-9]{16}$/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/,
    /^[a-z][a-z0-9+.-]*:\/\/[^\s/:@]*:[^\s/@$]+@/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
);

export function looksLikeCredential(name: string, value: string): boolean {
  const namedAsOne = CREDENTIAL_NAME.test(name.replaceAll('-', '_')) && !TOKENIZER_SETTING.test(name);
  return (namedAsOne && !SWITCH_VALUE.test(value)) || CREDENTIAL_VALUE.test(value.trim());
}

export function checkVariableName(origin: Origin, prop: string, name: string): void {
  // What follows an "=" may be a credential.
  if (name.includes('=')) throw mistake(origin, `A name in ${prop} holds "=". Write { NAME: value }.`);
  matches(
    origin,
    `A name in ${prop}`,
    name,
    /^[A-Za-z_][\w.-]*$/,
    'letters, digits, "_", "." and "-", with no digit first',
  );
}

function checkWords(origin: Origin, prop: string, words: string[] | undefined): void {
  if (words === undefined || !isKnown(words)) return;
  if (!Array.isArray(words) || words.some((word) => typeof word !== 'string')) {
    throw invalid(origin, prop, words, 'It must be a list of strings, one for each argument.');
  }
}

/** The checks that hold for every vendor. `reserved` are variables that the construct sets itself. */
export function checkContainer(origin: Origin, props: ContainerOptions, reserved: readonly string[] = []): void {
  const { env = {}, secrets = {} } = props;
  checkWords(origin, 'command', props.command);
  checkWords(origin, 'args', props.args);
  if (props.command && isKnown(props.command) && /^[\w./-]+\s/.test(props.command[0] ?? '')) {
    throw invalid(origin, 'command', props.command, "No shell splits it. Write ['python', 'train.py'].");
  }

  for (const [name, value] of entriesOf(origin, 'env', env)) {
    checkVariableName(origin, 'env', name);
    if (typeof value !== 'string') {
      throw mistake(origin, `env.${name} must be a string. Quote a number, and put a Secret in secrets.`);
    }
    if (looksLikeCredential(name, value)) {
      throw mistake(
        origin,
        `env.${name} looks like a credential, and env shows in the synthesised files and in plans. ` +
          `Move it to secrets: { ${name}: Secret.fromVariable('${name.toLowerCase()}') }.`,
      );
    }
  }
  for (const [name] of entriesOf(origin, 'secrets', secrets)) {
    checkVariableName(origin, 'secrets', name);
    if (Object.hasOwn(env, name)) throw mistake(origin, `${name} is in both env and secrets. Keep one.`);
  }
  const taken = reserved.find((name) => Object.hasOwn(env, name) || Object.hasOwn(secrets, name));
  if (taken) throw mistake(origin, `${taken} is set by this construct. Remove it from env and secrets.`);
}

export function checkImage(origin: Origin, image: string): string {
  nonEmpty(origin, 'image', image);
  return matches(
    origin,
    'image',
    image,
    /^(?!\w+:\/\/)\S+$/,
    'an image such as "ghcr.io/acme/model:1.4", with no scheme or spaces',
  );
}
