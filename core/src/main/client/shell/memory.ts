/** A note that outlasts a reload. Where the browser forbids storage, it lasts as long as the page. */
export class Memory {
  private value = "";

  constructor(
    private readonly storage: () => Storage,
    private readonly key: string,
  ) {}

  read(): string {
    try {
      return this.storage().getItem(this.key) ?? this.value;
    } catch {
      return this.value;
    }
  }

  write(value: string): void {
    try {
      this.storage().setItem(this.key, value);
    } catch {
      this.value = value;
    }
  }
}
