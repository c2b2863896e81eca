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

// As a picture, an SVG can run nothing and load nothing.
export function svgSource(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
