// What a reload of this tab opens: the address's fragment, or else the work that it last had.

const item = "mote-playground-work";
let hasOpened = false;

const withFragment = (fragment: string): string => location.pathname + location.search + fragment;

/** Back then leads to what was open before, unless this is the first. */
export function noteOpened(key: string | undefined, fragment: string): void {
    if (location.hash !== fragment)
        history[hasOpened ? "pushState" : "replaceState"](null, "", withFragment(fragment));
    hasOpened = true;
    if (key) sessionStorage.setItem(item, key);
}

export function noteSaved(key: string | undefined): void {
    if (location.hash) history.replaceState(null, "", withFragment(""));
    if (key) sessionStorage.setItem(item, key);
}

export function keyForReload(): string | null {
    return sessionStorage.getItem(item);
}
