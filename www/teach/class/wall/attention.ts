// The line over the wall: who has been stuck longest, who is away, and who has no board.

import { listed, paragraph, text } from "../../../text";
import { button, h, setText } from "../../../ui/dom";
import type { Member, Round } from "../api";
import { someOf } from "../name-list";
import { listOf, type Part } from "../parts";
import { absentFrom, type Board, isStuck, waitOf } from "./board";

const STUCK_SHOWN = 3;

interface Situation {
  boards: Board[];
  bye: Round["bye"];
  members: Member[];
  /** Whether the round is the latest, so that a member without a board is a latecomer. */
  isLatest: boolean;
}

export function attention(open: (room: string) => void): Part<Situation> {
  const words = text.teachClass.attention;
  const stuck = listOf<Board>(
    h("span", { class: "row" }),
    ({ room }) => room,
    ({ room }) => {
      const element = button("", () => open(room));
      return { element, show: (board) => setText(element, describeWait(board)) };
    },
  );
  const stuckGroup = h(
    "div",
    { class: "row stuck", role: "group", "aria-label": words.stuck() },
    h("b", {}, words.stuck()),
    stuck.element,
  );
  const others = h("p");
  return {
    element: h("div", { class: "attention" }, stuckGroup, others),
    show({ boards, bye, members, isLatest }) {
      const longest = boards.filter(isStuck).sort((a, b) => b.waiting - a.waiting);
      stuckGroup.hidden = longest.length === 0;
      stuck.show(longest.slice(0, STUCK_SHOWN));

      const seated = new Set([bye, ...boards.flatMap((board) => board.members)]);
      const away = boards.flatMap(absentFrom);
      const late = members.filter(({ id }) => isLatest && !seated.has(id)).map(({ name }) => name);
      const odd = members.find(({ id }) => id === bye);
      setText(
        others,
        paragraph(
          away.length > 0 && words.away(someOf(away)),
          odd && words.bye(odd),
          late.length > 0 && words.late(someOf(late)),
        ),
      );
    },
  };
}

/** Between the games of a match it is nobody's turn, and either pupil can go on. */
function describeWait(board: Board): string {
  const { names, turn } = board;
  const name = turn === null ? listed(names, "conjunction") : names[turn];
  return text.teachClass.attention.wait({ name, ...waitOf(board) });
}
