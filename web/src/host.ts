// What the core calls, in the worker and on the page alike.

export interface Outlet {
  send(message: string): void;
  wrote(path: string, bytes: Uint8Array): void;
}

function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function installHost(outlet: Outlet): void {
  Object.assign(globalThis, { lifeHost: { ...outlet, today, milliseconds: () => performance.now() } });
}
