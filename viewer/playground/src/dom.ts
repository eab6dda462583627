export function find<Kind extends HTMLElement>(selector: string, kind: new () => Kind): Kind {
    const element = document.querySelector(selector);
    if (element instanceof kind) return element;
    throw new Error(`the page has no ${selector}`);
}

/** Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

export function messageOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

let noticeTimer = 0;

export function notify(text: string): void {
    const notice = find("#notice", HTMLElement);
    notice.textContent = text;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => notice.replaceChildren(), 4000 + 40 * text.length);
}

export function onClick(selector: string, act: () => unknown): void {
    find(selector, HTMLElement).addEventListener("click", act);
}

export function download(name: string, content: BlobPart): void {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
