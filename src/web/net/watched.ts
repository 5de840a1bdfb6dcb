/** A value in the form that React's `useSyncExternalStore` takes. */
export class Watched<Value extends object> {
  private readonly watchers = new Set<() => void>();

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  readonly watch = (changed: () => void) => {
    this.watchers.add(changed);
    return () => void this.watchers.delete(changed);
  };

  set(changes: Partial<Value>) {
    this.value = { ...this.value, ...changes };
    for (const changed of this.watchers) changed();
  }
}
