/** One ladder of a member's homework. */

import { Game } from "../play/game.js";
import { embedded } from "../site/dom.js";

class HomeworkGame extends Game {
  /** This address finds the game again, and knows which ladder follows. */
  stored() {}
}

new HomeworkGame(embedded("state")).start();
