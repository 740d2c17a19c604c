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

export function stacksIn(scope: IConstruct): TerraformStack[] {
  return scope.node.findAll().filter(TerraformStack.isStack);
}

export function enclosingStack(scope: IConstruct): TerraformStack | undefined {
  return scope.node.scopes.filter(TerraformStack.isStack).pop();
}

/**
 * Calls `action` for every stack of the app when `app.synth()` starts.
 *
 * It wraps that method because cdktf has no other way to reach stacks that are created later: it runs no Aspect of the
 * app, and runs the app's validations only after the stacks are written.
 */
export function beforeSynthesis(scope: IConstruct, action: (stack: TerraformStack) => unknown): void {
  const app = App.of(scope);
  if (!watches.has(app)) {
    const watch: Watch = { actions: new Set() };
    const synth = app.synth.bind(app);
    app.synth = (): void => {
      const stacks = stacksIn(app);
      watch.running = { stacks };
      try {
        for (const act of watch.actions) stacks.forEach((stack) => act(stack));
        synth();
      } finally {
        watch.running = undefined;
      }
    };
    watches.set(app, watch);
  }
  watches.get(app)?.actions.add(action);
}

/** The run in progress, if `beforeSynthesis` watches the app. */
export function runningSynthesis(scope: IConstruct): Synthesis | undefined {
  return watches.get(scope.node.root)?.running;
}
