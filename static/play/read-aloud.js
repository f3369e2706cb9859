/** Reading the clue aloud. Only a voice on the device will do, since any other sends the clue away. */

import { find } from "../site/dom.js";
import { wordList } from "../site/word-list.js";

export function setUpReadingAloud() {
  const button = document.getElementById("read-aloud");
  if (!button || !("speechSynthesis" in window)) return;
  const language = wordList.lang || document.documentElement.lang; // a teacher's clues for a list of unknown words
  const voices = () => speechSynthesis.getVoices().filter(({ localService, lang }) => localService && lang.startsWith(language.slice(0, 2)));
  const show = () => (button.hidden = !voices().length);
  speechSynthesis.onvoiceschanged = show; // Safari 15 has no addEventListener here
  show();
  button.addEventListener("click", () => {
    const speech = new SpeechSynthesisUtterance(find("#clue").textContent?.replace(/_+/g, "…") ?? "");
    speech.voice = voices().find(({ lang }) => lang === navigator.language) ?? voices().find((voice) => voice.default) ?? voices()[0];
    speech.lang = speech.voice?.lang ?? language;
    speech.rate = 0.9;
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
  });
}
