import { Construct } from 'constructs';
import { Keypair } from '../bindings/gcore/keypair';
import { matches } from '../core/checks';
import { resourceName } from '../core/names';
import { dependOn } from '../core/resource-options';
import { sshPublicKey } from '../core/ssh-public-key';
import { literal } from '../core/text';
import { inProject } from './placement';
import { ProjectResourceProps } from './project';
import { cloudName } from './rules';

const KEY_NAME = cloudName('SSH key');

/** A public key that is stored in a Gcore project. */
export interface ISshKey {
  /** The key's name, by which machines refer to it. */
  readonly keyName: string;

  /** The key itself, where the library knows it. */
  readonly publicKey?: string;
}

/** Properties of an `SshKey`. */
export interface SshKeyProps extends ProjectResourceProps {
  /** The content of an OpenSSH `.pub` file. Changing it replaces the machines that use the key. */
  readonly publicKey: string;
}

/** Stores a public key in a Gcore project. */
export class SshKey extends Construct implements ISshKey {
  /** An existing key. Gcore's machines take a key's name, not its id. */
  public static fromName(keyName: string): ISshKey {
    return { keyName: literal(matches('SshKey.fromName', 'keyName', keyName, KEY_NAME.pattern, KEY_NAME.allowed)) };
  }

  /** The underlying `gcore_keypair`. */
  public readonly resource: Keypair;
  public readonly keyName: string;
  public readonly publicKey?: string;

  constructor(scope: Construct, id: string, props: SshKeyProps) {
    super(scope, id);
    this.publicKey = sshPublicKey(this, 'publicKey', props.publicKey);
    this.resource = new Keypair(this, 'Resource', {
      ...inProject(this, props),
      sshkeyName: resourceName(this, KEY_NAME, props.name),
      publicKey: this.publicKey,
    });
    this.keyName = this.resource.sshkeyName;
    dependOn(this, props.dependsOn);
  }
}
