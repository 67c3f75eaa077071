// The wall: every board of this round, live, or of an earlier one.

import { text } from "../../../text";
import { h, setText } from "../../../ui/dom";
import { checkbox, select, textBox } from "../../../ui/fields";
import type { Round, TeachersClass } from "../api";
import { type Part, rebuilt } from "../parts";
import type { ClassSession } from "../session";
import { attention } from "./attention";
import { type Board, boardsOf } from "./board";
import { LargeBoard } from "./large-board";
import { tiles } from "./tiles";

/** With more boards than this, the teacher gets ways to narrow them down. */
const MANY_BOARDS = 20;

export function wallPanel(session: ClassSession): Part<TeachersClass> {
  const words = text.teachClass.wall;
  const large = new LargeBoard();
  const notes = attention((room) => large.open(room));
  const grid = tiles((room) => large.open(room));
  const empty = h("p", { class: "nothing" });
  /** The number of the earlier round that is chosen, and that round once it has come. */
  let earlier: { number: number; round?: Round } | undefined;
  let hidesFinished = false;

  const redraw = (): void => session.view && show(session.view);
  const choose = async (number: number): Promise<void> => {
    const choice: typeof earlier = number === session.view?.round ? undefined : { number };
    earlier = choice;
    redraw();
    if (choice) choice.round = await session.earlierRound(number);
    redraw();
  };
  const rounds = rebuilt(h("div"), (latest: number) => {
    // A new round is what the teacher wants to see.
    earlier = undefined;
    return latest > 1 ? [roundChoice(latest, (number) => session.report(choose(number)))] : [];
  });

  const search = textBox(redraw);
  search.placeholder = search.ariaLabel = words.find();
  search.addEventListener("input", redraw);
  const onlyPlaying = checkbox(words.hideFinished(), false, (isOn) => {
    hidesFinished = isOn;
    redraw();
  });
  const filters = h("div", { class: "row" }, search, onlyPlaying);
  const isWanted = ({ names, result }: Board): boolean =>
    !(hidesFinished && result) && names.some((name) => plain(name).includes(plain(search.value)));

  const show = (view: TeachersClass): void => {
    rounds.show(view.round);
    const round = earlier ? earlier.round : view;
    const boards = boardsOf(round?.pairings ?? [], view.members, session.secondsSinceNews);
    filters.hidden = boards.length <= MANY_BOARDS;
    const wanted = filters.hidden ? boards : boards.filter(isWanted);
    const isLatest = !earlier && view.round > 0;
    notes.show({ boards, bye: round?.bye ?? null, members: view.members, isLatest });
    grid.show(wanted);
    large.show(boards, session.connection === "up");
    const whyEmpty = view.round === 0 ? words.noRound : round ? words.noMatch : words.loading;
    setText(empty, wanted.length > 0 ? "" : whyEmpty());
  };
  const head = h("div", { class: "panel-head" }, notes.element, filters, rounds.element);
  return { element: h("div", { class: "wall" }, head, empty, grid.element), show };
}

function roundChoice(latest: number, onChoice: (round: number) => void): HTMLElement {
  const words = text.teachClass.wall;
  const numbers = Array.from({ length: latest }, (_, index) => latest - index);
  const choices = numbers.map((round): [string, string] => [String(round), words.round({ round })]);
  const list = select(choices, String(latest), (value) => onChoice(Number(value)));
  list.ariaLabel = words.whichRound();
  return list;
}

/** Without case or accents, so that "zoe" finds Zoë. */
function plain(name: string): string {
  return name.trim().normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
