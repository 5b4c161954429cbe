// What this browser keeps between visits. Where storage is blocked, it lasts as long as the page.

const unstored = new Map();

export function recall(key, otherwise) {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return JSON.parse(localStorage.getItem(`handfoot.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`handfoot.${key}`, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}
