// Progress, drafts and small files, in the browser's storage, or in memory where that is refused.

import { absorb_progress } from "life-core";

import type { StoredFile } from "./protocol";

const PROGRESS = "progress";
const FILES = "files";
/** A fifth of what a browser allows, so that there is always room for progress. */
const ROOM_FOR_FILES = 1 << 20;
const LARGEST_STORED_FILE = 200_000;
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

function encodedFiles(): [path: string, base64: string][] {
  try {
    return JSON.parse(recall(FILES) ?? "[]");
  } catch {
    return [];
  }
}

export function storedFiles(): StoredFile[] {
  return encodedFiles().map(([path, text]) => [
    path,
    Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)),
  ]);
}

/** Large files are left out, and the oldest make room for the newest. */
export function keepFiles(files: StoredFile[]): void {
  if (files.length === 0) return;
  const all = new Map(encodedFiles());
  for (const [path, bytes] of files) {
    all.delete(path);
    if (bytes.length <= LARGEST_STORED_FILE)
      all.set(path, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  }
  let room = ROOM_FOR_FILES;
  const fitting = [...all].reverse().filter(([path, text]) => {
    room -= path.length + text.length;
    return room >= 0;
  });
  keep(FILES, JSON.stringify(fitting.reverse()));
}
