// Shows the server's state, and follows it as the files are saved.

import { draggable } from "./dragging.js";

const POLL_MS = 500;
let shown = { version: 0, drawn: 0, problems: [] };

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function say(text, tone = "") {
  Object.assign(document.getElementById("status"), { textContent: text, className: tone });
}

function showProblems(problems) {
  const rows = problems.map(({ severity, file, line, column, message }) => {
    const spot = [file?.split(/[\\/]/).pop(), line, column].filter(Boolean).join(":");
    return element("li", { className: severity }, element("code", { title: file ?? "" }, spot), message);
  });
  document.getElementById("problems").replaceChildren(...rows);
}

function showStatus({ version, drawn, problems }) {
  if (drawn !== version) {
    say(drawn ? "This save has errors. Below is the last good picture." : "This has errors.", "error");
  } else if (problems.length) {
    say(problems.length === 1 ? "1 warning" : `${problems.length} warnings`, "warning");
  } else {
    say("No problems. Save a file, and this page follows.", "good");
  }
}

async function pin(name, x, y) {
  say(`Pinning ${name}…`);
  const response = await fetch("pin", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ name, x, y }),
  });
  const { problems } = await response.json();
  if (problems.length) {
    showProblems([...problems, ...shown.problems]);
    say(`${name} was not moved.`, "error");
  }
  return problems.length === 0;
}

function boardWithHandles(image, board) {
  const holder = element("div", { className: "board" }, image);
  holder.style.setProperty("--shape", board.width / board.height);
  if (!board.movable) return [holder];
  for (const place of board.places) {
    const handle = element("button", {
      className: place.pinned ? "place pinned" : "place",
      title: place.name,
      ariaLabel: `Move ${place.name}`,
    });
    draggable(handle, place, board, (x, y) => pin(place.name, x, y));
    holder.append(handle);
  }
  const hint = "Drag a place to pin it in the file, or move it with the arrow keys and press Enter.";
  return [holder, element("p", { className: "hint" }, hint)];
}

async function showPictures({ pictures, board, drawn }) {
  const parts = new Map();
  const loading = [];
  for (const [index, { part, name }] of pictures.entries()) {
    const image = element("img", { src: `pictures/${index}.svg?${drawn}`, alt: name });
    loading.push(image.decode());
    if (!parts.has(part)) parts.set(part, element("div", { className: part === "board" ? "" : "pictures" }));
    const figure = () => [element("figure", {}, image, element("figcaption", {}, name))];
    parts.get(part).append(...(part === "board" ? boardWithHandles(image, board) : figure()));
  }
  // Swapped in once loaded, so that the page neither flashes nor loses its scroll position.
  await Promise.allSettled(loading);
  const sections = [...parts].map(([part, holder]) =>
    element("section", {}, element("h2", {}, part), holder),
  );
  document.getElementById("parts").replaceChildren(...sections);
}

async function follow() {
  try {
    const state = await (await fetch("state")).json();
    if (state.version !== shown.version) {
      if (state.drawn !== shown.drawn) await showPictures(state);
      document.getElementById("title").textContent = state.title || "routepress preview";
      showProblems(state.problems);
      showStatus(state);
      shown = state;
    }
  } catch {
    say("routepress preview has stopped. Start it again to go on.", "error");
    shown = { ...shown, version: 0, drawn: 0 };
  }
  setTimeout(follow, POLL_MS);
}

follow();
