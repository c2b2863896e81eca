// Elements are only ever built here, from text nodes, so nothing that a user wrote can become markup.

export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...present(children));
  for (const [name, value] of Object.entries(properties)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "value" || name === "checked") element[name] = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
}

// When the focused control is removed or hidden, and its page has not moved the focus, the box around it takes it.
export function keepFocusIn(page) {
  const isGone = (element) => !element.isConnected || Boolean(element.closest("[hidden]"));
  let path = [];
  page.addEventListener("focusin", (event) => (path = event.composedPath()));
  new MutationObserver(() => {
    const [control] = path;
    if (!control || !isGone(control) || ![control, document.body].includes(document.activeElement)) return;
    const box = path.find((element) => !isGone(element) && element.hasChildNodes());
    if (box.tabIndex < 0) box.tabIndex = -1; // without the attribute, it cannot take the focus
    box.focus({ preventScroll: true });
  }).observe(page, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}

// As a picture, an SVG can run nothing and load nothing.
export function svgSource(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
