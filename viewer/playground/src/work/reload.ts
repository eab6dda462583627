// What a reload of this tab opens: the address's fragment, or else the work that it last had.

const item = "mote-playground-work";

export function noteForReload(key: string | undefined, fragment = ""): void {
    if (location.hash !== fragment)
        history.replaceState(null, "", location.pathname + location.search + fragment);
    if (key) sessionStorage.setItem(item, key);
}

export function keyForReload(): string | null {
    return sessionStorage.getItem(item);
}
