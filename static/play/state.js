/** The server's state of a game (see docs/protocol.md), and questions about it. */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {number} version
 * @property {string} mode
 * @property {"waiting" | "playing" | "over"} status
 * @property {string} start
 * @property {string} target
 * @property {number} par
 * @property {number | null} everyday_par
 * @property {number | null} you
 * @property {number | null} turn
 * @property {Player[]} players
 * @property {string[]} ladder
 * @property {Move[]} moves
 * @property {number | null} hint_limit
 * @property {Hint | null} hint
 * @property {number | null} tie_offer
 * @property {{winner: number | null, reason: string} | null} outcome
 * @property {string[] | null} solution
 * @property {boolean} against_par
 * @property {boolean} public
 * @property {boolean} rated
 * @property {number | null} clock
 * @property {number | null} time_left
 * @property {number | null} rematch_offer
 * @property {string | null} rematch
 * @property {boolean} [dead_end]
 * @property {number | null} [steps_left]
 * @property {number | null} [shortcut]
 */

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {string | null} bot
 * @property {"here" | "away" | "gone" | null} presence
 * @property {number} hints_used
 * @property {number} score
 * @property {string | null} account
 * @property {{value: number, provisional: boolean, change: number | null} | null} rating
 * @property {number} [lives]
 * @property {number} [starting_lives]
 * @property {number} [steps]
 * @property {number} [matched]
 * @property {string[]} [ladder]
 */

/** @typedef {{seat: number, word: string, verdict?: string, why?: string}} Move */
/** @typedef {{position: number, word: string | null, note?: string}} Hint */
/** @typedef {{ok: boolean, code?: string, message?: string, hint?: Hint}} Result */

/** @param {State} state */
export function topWord(state) {
  return state.ladder[state.ladder.length - 1];
}

/** @param {State} state */
export function canMove(state) {
  return state.status === "playing" && state.you !== null && (state.turn ?? state.you) === state.you;
}

/**
 * @param {State} state
 * @param {number | null} seat
 */
export function playerAt(state, seat) {
  return state.players.find((player) => player.seat === seat);
}

/**
 * The other player, if the viewer has one.
 * @param {State} state
 */
export function opponentOf(state) {
  return state.you === null ? undefined : playerAt(state, 3 - state.you);
}

/**
 * "You", or a name fenced so that right-to-left text cannot reorder the sentence around it.
 * @param {State} state
 * @param {number | null} seat
 */
export function nameOf(state, seat) {
  if (seat === state.you) return "You";
  const name = playerAt(state, seat)?.name ?? "";
  return /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {number} seat */
export function markOf(seat) {
  return seat === 1 ? "●" : "◆";
}
