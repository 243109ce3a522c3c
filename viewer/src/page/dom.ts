export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** Names come from files, so they enter the page as text only. */
export function setText(id: string, text: string): void {
  element(id, HTMLElement).textContent = text;
}

export function showError(error: unknown): void {
  const line = document.createElement("li");
  line.textContent = error instanceof Error ? error.message : String(error);
  element("errors", HTMLUListElement).append(line);
}

export const count = (value: number, noun: string): string =>
  `${value.toLocaleString("en")} ${noun}${value === 1 ? "" : "s"}`;
