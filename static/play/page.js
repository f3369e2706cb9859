import { embedded } from "../site/dom.js";
import { Game } from "./game.js";

new Game(embedded("state")).start();
