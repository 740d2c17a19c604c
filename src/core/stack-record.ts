import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, ISynthesisSession, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { addressErrors } from './addresses';
import { mistake } from './errors';
import { providerErrors } from './provider-check';

export const STACK_RECORD_FILE = 'gpu.json';
export const STACK_RECORD_FORMAT = 1;

const ID = 'CdktfGpu';
/** The hook through which cdktf lets its assets write files. It exports no other way in. */
const CUSTOM_SYNTHESIS = Symbol.for('cdktf/customSynthesis');

const sectionsOfEveryStack = new Map<string, (stack: TerraformStack) => unknown>();

/** Sets a top-level field of every `gpu.json`. It is left out where `produce` gives nothing. */
export function setSectionOfEveryStack(name: string, produce: (stack: TerraformStack) => unknown): void {
  sectionsOfEveryStack.set(name, produce);
}

/** What the library keeps once in a stack: shared elements, the checks of the whole stack, and `gpu.json`. */
export class StackRecord extends Construct {
  public static of(scope: IConstruct): StackRecord {
    const stack = TerraformStack.of(scope);
    return (stack.node.tryFindChild(ID) as StackRecord | undefined) ?? new StackRecord(stack);
  }

  private readonly sections = new Map<string, () => unknown>([['warnings', () => []]]);

  private constructor(stack: TerraformStack) {
    super(stack, ID);
    if (['true', '1'].includes(process.env.SYNTH_HCL_OUTPUT ?? '') || (stack.node.root as App).hclOutput) {
      throw mistake(stack, "cdktf's HCL output would drop the replacement guards and corrupt text. Synthesise JSON.");
    }
    for (const [name, produce] of sectionsOfEveryStack) this.setSection(name, () => produce(stack));
    this.node.addValidation({ validate: () => [...addressErrors(stack), ...providerErrors(stack)] });
    Object.defineProperty(this, CUSTOM_SYNTHESIS, {
      value: { onSynthesize: (session: ISynthesisSession) => this.write(session) },
    });
  }

  /** The stack's one construct with this id, created on first use. */
  public shared<T extends IConstruct>(id: string, create: (scope: Construct, id: string) => T): T {
    return (this.node.tryFindChild(id) as T | undefined) ?? create(this, id);
  }

  /** Sets a top-level field of `gpu.json`. It is produced when the stack is written. */
  public setSection(name: string, produce: () => unknown): void {
    this.sections.set(name, produce);
  }

  private write({ outdir, manifest }: ISynthesisSession): void {
    const sections = [...this.sections.keys()].sort().map((name) => [name, this.sections.get(name)?.()]);
    const record = { formatVersion: STACK_RECORD_FORMAT, ...Object.fromEntries(sections) };
    const folder = join(outdir, manifest.forStack(TerraformStack.of(this)).workingDirectory);
    writeFileSync(join(folder, STACK_RECORD_FILE), `${JSON.stringify(record, undefined, 2)}\n`);
  }
}
