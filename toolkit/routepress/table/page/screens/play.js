// The game's screen: a family's tabs and the result, over a dock of players within a thumb's reach.

import { loadRuleset, Trouble } from "../catalog.js";
import { colorStyle, seatColor, swatch } from "../colors.js";
import { iconButton, topBar } from "../controls.js";
import { menu } from "../dialogs.js";
import { h, redraw } from "../dom.js";
import { icon } from "../icons.js";
import { clearNotices } from "../notices.js";
import { getSave, watchSave } from "../saves.js";
import { errorsIn, scorerIsStarting } from "../scorer.js";
import { Session } from "../session.js";
import { download, share } from "../sharing.js";
import { counted, figure, plainly } from "../words.js";
import { deleteAsked } from "./home.js";
import { resultView } from "./result.js";

const RESULT = { id: "result", label: "Result", icon: "trophy", view: resultView };

/** All that a family's views are given. `scratch` holds what they keep between redraws. */
function tableOf(session, rules, family, scratch) {
  const { game, notes, seat, answer } = session;
  const result = answer?.players ? answer : null;
  return {
    rules,
    family,
    scratch,
    game,
    notes,
    seat,
    result,
    player: game.players[seat],
    standing: result?.players[seat],
    problems: answer?.problems ?? [],
    colorOf: (index) => seatColor(game, index),
    select: (index) => session.select(index),
    edit: (change, options) => session.edit(change, options),
    editPlayer: (change, options) => session.edit((copy) => change(copy.players[seat], copy), options),
  };
}

function playerChip(table, player, seat) {
  const standing = table.result?.players[seat];
  const status = standing && table.family.status(table, standing, seat);
  const color = table.colorOf(seat);
  const said = [player.name, standing && counted(standing.total, "point"), status].filter(Boolean).join(", ");
  return h(
    "button.player",
    {
      style: colorStyle(table.rules, color),
      "aria-pressed": seat === table.seat,
      "aria-label": said,
      onclick: () => table.select(seat),
    },
    h("span.player-name", null, player.name),
    h(
      "span.player-score",
      null,
      swatch(table.rules, color),
      h("b.total", null, standing ? figure(standing.total) : "–"),
    ),
    h("small", null, status),
  );
}

function banner(session) {
  if (session.offline)
    return h("p.banner", null, icon("warning"), "No connection to the scorer. Keep tapping: all is saved.");
  if (session.waiting && scorerIsStarting())
    return h("p.banner.calm", null, h("span.spinner"), "Starting the scorer. You can tap already.");
  const [error] = session.answer ? errorsIn(session.answer) : [];
  return error && h("p.banner", null, icon("warning"), plainly(error));
}

function gameMenu(id, title) {
  const leave = (deleted) => deleted && location.replace("#/");
  menu(title, [
    { icon: "link", label: "Share as a link", run: () => share(getSave(id).game) },
    {
      icon: "download",
      label: "Download the game file",
      note: "JSON, which routepress score reads",
      run: () => download(getSave(id)),
    },
    { icon: "players", label: "Change the players", run: () => location.replace(`#/players/${id}`) },
    { icon: "trash", label: "Delete", danger: true, run: () => deleteAsked(id).then(leave) },
  ]);
}

function onUndoKey(undo, signal) {
  const pressed = (event) => {
    const typing = event.target.closest("input, dialog");
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && !typing) undo();
  };
  addEventListener("keydown", pressed, { signal });
}

export async function playScreen(signal, id, firstTab) {
  const save = getSave(id);
  if (save.fault) throw new Trouble(save.fault);
  const { rules, family } = await loadRuleset(save.game.ruleset);
  const session = new Session(save, redraw, signal);
  const scratch = {};
  let tabId = firstTab;
  watchSave(
    id,
    (other) => {
      const entered = ({ game, notes }) => JSON.stringify([game, notes]);
      if (entered(other) !== entered(session)) dispatchEvent(new HashChangeEvent("hashchange"));
    },
    signal,
  );
  onUndoKey(() => session.undo(), signal);

  const open = (tab, table) => {
    tabId = tab.id;
    history.replaceState(null, "", `#/game/${id}/${tabId}`);
    clearNotices();
    const winner = table.game.players.findIndex(({ name }) => name === table.result?.winners[0]);
    session.select(tab === RESULT && winner >= 0 ? winner : session.seat);
  };
  const view = () => {
    const table = tableOf(session, rules, family, scratch);
    const tabs = [...family.tabs(table), RESULT];
    const current = tabs.find((tab) => tab.id === tabId) ?? tabs[0];
    const tabButton = (tab) =>
      h(
        "button",
        { "aria-current": tab === current && "page", onclick: () => open(tab, table) },
        icon(tab.icon),
        tab.label,
      );
    return h(
      "div.screen.play",
      { "data-waiting": session.waiting },
      topBar(rules.title, { action: iconButton("more", "Game menu", () => gameMenu(id, rules.title)) }),
      h(
        "main",
        {
          key: current.id,
          class: current.fills ? "fills" : "scrolls",
          style: colorStyle(rules, table.colorOf(table.seat)),
        },
        current.view(table),
      ),
      h(
        "footer.dock",
        null,
        h("div", { role: "status" }, banner(session)),
        h(
          "div.players",
          { role: "group", "aria-label": "Players" },
          table.game.players.map((player, seat) => playerChip(table, player, seat)),
        ),
        h(
          "nav.tabs",
          { "aria-label": "Views" },
          h(
            "button",
            { "aria-disabled": !session.canUndo, onclick: () => session.undo() },
            icon("undo"),
            "Undo",
          ),
          tabs.map(tabButton),
        ),
      ),
    );
  };
  return { title: rules.title, view };
}
