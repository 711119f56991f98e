"""Faults of layout that can be measured: words that are cut off, too small or on other words."""

SMALLEST = 9
"""Pixels."""

FLAWS = """(smallest) => {
    const reach = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const name = (it) => `"${it.textContent.trim().slice(0, 24)}" in .${
        it.closest("[class]:not([class=''])").classList[0]}`;
    const shown = { visibilityProperty: true, opacityProperty: true };
    const flaws = [], lines = [], raised = "[aria-pressed=true], [data-suggested]";
    const walker = document.createTreeWalker(reach, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
        const holder = text.parentElement;
        if (!text.data.trim() || holder.closest(".unseen, .log, [inert], select")) continue;
        if (!holder.checkVisibility(shown)) continue;
        // Other cards make way for one that is raised, for as long as it is.
        if (holder.closest(`.hand:has(${raised}) .hand-card:not(${raised})`)) continue;
        const range = new Range();
        range.selectNodeContents(text);
        const size = parseFloat(getComputedStyle(holder).fontSize);
        if (!size) continue;
        if (size < smallest && !holder.closest("svg")) flaws.push(`tiny: ${name(holder)}`);
        for (const box of range.getClientRects()) {
            // A line's box is taller than its letters.
            const slack = box.height * 0.25;
            const [top, bottom] = [box.top + slack, box.bottom - slack];
            if (box.width) lines.push({ holder, left: box.left, right: box.right, top, bottom });
        }
    }

    const overlap = (a, b) => Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const within = (a, b) => a.left > b.left - 1.5 && a.right < b.right + 1.5
        && a.top > b.top - 1.5 && a.bottom < b.bottom + 1.5;
    const fate = (line) => {
        for (let frame = line.holder; frame !== document.body; frame = frame.parentElement) {
            const { overflow, textOverflow, position } = getComputedStyle(frame);
            const box = frame.getBoundingClientRect();
            if (overflow !== "visible" && !within(line, box)) {
                // What scrolls or is panned can be brought into sight.
                const roams = /auto|scroll/.test(overflow) || frame.matches("[data-pans]");
                return roams ? "away" : textOverflow === "ellipsis" ? "shortened" : "cut off";
            }
            if (position === "fixed") break;
        }
        return "seen";
    };
    const seen = lines.filter((line) => {
        const found = fate(line);
        if (!["away", "seen"].includes(found)) flaws.push(`${found}: ${name(line.holder)}`);
        return found === "seen";
    });

    // Words may lie under a whole other piece, as in a fan of cards, but not show through it.
    const opaque = (it) => {
        const { backgroundColor, backgroundImage } = getComputedStyle(it);
        return it.matches(".card") || backgroundImage !== "none" || /^rgb\\(/.test(backgroundColor);
    };
    const ground = (it) => (it === reach || opaque(it) ? it : ground(it.parentElement));
    seen.forEach((a, at) => seen.slice(at + 1).forEach((b) => {
        if (a.holder !== b.holder && overlap(a, b) > 2 && ground(a.holder) === ground(b.holder))
            flaws.push(`on other words: ${name(a.holder)} and ${name(b.holder)}`);
    }));
    for (const { holder } of seen) {
        if (!holder.matches(".hand-card .card-words *")) continue;
        const card = holder.closest(".hand-card"), next = card.nextElementSibling;
        // In layout, so that the fan's tilt and a card in flight do not count.
        const strip = next?.offsetTop === card.offsetTop && next.offsetLeft - card.offsetLeft;
        if (strip && holder.offsetParent.offsetLeft + holder.scrollWidth > strip + 1.5)
            flaws.push(`under the next card: ${name(holder)}`);
    }
    if (document.documentElement.scrollWidth > innerWidth) flaws.push("the page scrolls sideways");
    return [...new Set(flaws)];
}"""


def flaws(page):
    return page.evaluate(FLAWS, SMALLEST)
