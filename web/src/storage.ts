// Progress, drafts and notebooks, in the browser's storage, or in memory where that is refused.

import { absorb_progress } from "life-core";

const PROGRESS = "progress";
const unstored = new Map<string, string>();

/** Sends "refused" when something could not be stored. */
export const storageEvents = new EventTarget();

export function recall(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(`life.${key}`);
  } catch {
    return null;
  }
}

export function keep(key: string, text: string): void {
  try {
    localStorage.setItem(`life.${key}`, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
    storageEvents.dispatchEvent(new Event("refused"));
  }
}

export function forget(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(`life.${key}`);
  } catch {
    // Then it was never stored.
  }
}

export function keysFrom(start: string): string[] {
  const keys = [...unstored.keys()];
  try {
    keys.push(...Object.keys(localStorage).flatMap((key) => (key.startsWith("life.") ? [key.slice(5)] : [])));
  } catch {
    // Then all of them are in memory.
  }
  return [...new Set(keys)].filter((key) => key.startsWith(start));
}

export function storedProgress(): string {
  return recall(PROGRESS) ?? "";
}

/** Adds to what is stored, which another tab may have changed. Throws the cause if `newer` cannot be read. */
export function addProgress(newer: string): void {
  let merged = absorb_progress("", newer);
  try {
    merged = absorb_progress(storedProgress(), merged);
  } catch {
    keep(`${PROGRESS}.unreadable.${Date.now()}`, storedProgress());
  }
  keep(PROGRESS, merged);
}
