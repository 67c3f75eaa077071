// A class as the server describes it to a member, and its address. docs/api.md has the requests.

export interface MembersClass {
  code: string;
  title: string;
  version: number;
  /** 0 before the first. */
  round: number;
  name: string;
  /** The code of their room in this round. It stays until the next round starts. */
  room: string | null;
  /** What this round plays, as the `game` setting. */
  game: string | null;
  /** Whether the round is still open. */
  playing: boolean;
  points: number;
  rank: number;
  /** How many members the class has. */
  size: number;
  /** Whether they have this round's point without an opponent. */
  bye: boolean;
  /** The `tasks` setting of the assignment, or "". */
  tasks: string;
  assignment: string;
  /** For each task, whether the server has marked it as done. */
  done: boolean[];
}

export function classUrl({ server, code }: { server: string; code: string }): string {
  return `${server}/api/classes/${code}`;
}
