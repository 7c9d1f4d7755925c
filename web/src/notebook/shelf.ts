// The notebooks that this browser keeps, each under a key of its own.

import type { Draft, Drafts } from "../protocol";
import { forget, keep, keysFrom, recall } from "../storage";

const PREFIX = "notebook.";

/** The latest last, each with the place that it had. */
export type Deleted = [place: number, cell: Draft][];

export interface Stored extends Drafts {
  deleted: Deleted;
  version: 1;
  /** In milliseconds since 1970. */
  changed: number;
}

export function stored(id: string): Stored | null {
  try {
    const notebook: Stored | null = JSON.parse(recall(PREFIX + id) ?? "null");
    return notebook?.version === 1 && Array.isArray(notebook.cells) ? notebook : null;
  } catch {
    return null;
  }
}

export function store(id: string, { name, cells }: Drafts, deleted: Deleted): void {
  keep(
    PREFIX + id,
    JSON.stringify({ version: 1, name, changed: Date.now(), cells, deleted } satisfies Stored),
  );
}

export function discard(id: string): void {
  forget(PREFIX + id);
}

/** The one that was changed last comes first. */
export function all(): [id: string, notebook: Stored][] {
  const found = keysFrom(PREFIX).flatMap((key): [string, Stored][] => {
    const [id, notebook] = [key.slice(PREFIX.length), stored(key.slice(PREFIX.length))];
    return notebook ? [[id, notebook]] : [];
  });
  return found.sort(([, a], [, b]) => b.changed - a.changed);
}

/** Under a name that no other has. Gives its id. */
export function add(wanted: string, cells: Draft[]): string {
  const taken = new Set(all().map(([, { name }]) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
  store(id, { name, cells }, []);
  return id;
}

export function isKeyOf(id: string, storageKey: string | null): boolean {
  return storageKey === `life.${PREFIX}${id}`;
}
