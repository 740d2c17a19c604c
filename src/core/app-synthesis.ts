import { App, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';

/** One run of `app.synth()`. */
export interface Synthesis {
  /** In the order in which cdktf validates and writes them. */
  readonly stacks: readonly TerraformStack[];
}

interface Watch {
  readonly actions: Set<(stack: TerraformStack) => unknown>;
  running?: Synthesis;
}

const watches = new WeakMap<IConstruct, Watch>();
const wrapped = new WeakSet<App>();

export function stacksIn(scope: IConstruct): TerraformStack[] {
  return scope.node.findAll().filter(TerraformStack.isStack);
}

export function enclosingStack(scope: IConstruct): TerraformStack | undefined {
  return scope.node.scopes.filter(TerraformStack.isStack).pop();
}

/** The prototype whose `synth` is cdktf's own, whichever copy of cdktf the app is from and however it is extended. */
function appPrototype(object: object): App {
  const parent = Object.getPrototypeOf(object);
  return 'synth' in parent ? appPrototype(parent) : (object as App);
}

/** Python, Go and Java call the prototype's method, and would pass by a wrapper on the app itself. */
function wrapSynth(prototype: App): void {
  if (wrapped.has(prototype)) return;
  wrapped.add(prototype);
  const { synth } = prototype;
  prototype.synth = function (this: App): void {
    const watch = watches.get(this);
    if (!watch) return synth.call(this);
    const stacks = stacksIn(this);
    watch.running = { stacks };
    try {
      for (const act of watch.actions) stacks.forEach((stack) => act(stack));
      synth.call(this);
    } finally {
      watch.running = undefined;
    }
  };
}

/**
 * Calls `action` for every stack of the app when `app.synth()` starts.
 *
 * It wraps that method because cdktf has no other way to reach stacks that are created later: it runs no Aspect of the
 * app, and runs the app's validations only after the stacks are written.
 */
export function beforeSynthesis(scope: IConstruct, action: (stack: TerraformStack) => unknown): void {
  const app = App.of(scope);
  wrapSynth(appPrototype(app));
  if (!watches.has(app)) watches.set(app, { actions: new Set() });
  watches.get(app)?.actions.add(action);
}

/** The run in progress, if `beforeSynthesis` watches the app. */
export function runningSynthesis(scope: IConstruct): Synthesis | undefined {
  return watches.get(scope.node.root)?.running;
}
