/** A note kept with this entry of the browser's history. It outlasts a reload and Back, and no other visit sees it. */
export class VisitNote<T> {
  constructor(private readonly key: string) {}

  read(): T | undefined {
    return history.state?.[this.key];
  }

  /** It can change the entry's address too. */
  write(note: T | undefined, address = location.href): void {
    history.replaceState({ ...history.state, [this.key]: note }, "", address);
  }
}
