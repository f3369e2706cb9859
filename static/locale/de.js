
'use strict';
{
  const globals = this;
  const django = globals.django || (globals.django = {});

  
  django.pluralidx = function(n) {
    const v = (n != 1);
    if (typeof v === 'boolean') {
      return v ? 1 : 0;
    } else {
      return v;
    }
  };
  

  /* gettext library */

  django.catalog = django.catalog || {};
  
  const newcatalog = {
    "%(action)s?": "%(action)s?",
    "%(begun)s of %(count)s ladder begun": [
      "%(begun)s von %(count)s Leiter begonnen",
      "%(begun)s von %(count)s Leitern begonnen"
    ],
    "%(count)s found it tricky": [
      "%(count)s fand es knifflig",
      "%(count)s fanden es knifflig"
    ],
    "%(count)s has not finished, and will score nothing in it.": [
      "%(count)s Person ist noch nicht fertig und bekommt daf\u00fcr keine Punkte.",
      "%(count)s sind noch nicht fertig und bekommen daf\u00fcr keine Punkte."
    ],
    "%(count)s here": [
      "%(count)s ist da",
      "%(count)s sind da"
    ],
    "%(count)s hint": [
      "%(count)s Tipp",
      "%(count)s Tipps"
    ],
    "%(count)s hint used": [
      "%(count)s Tipp genutzt",
      "%(count)s Tipps genutzt"
    ],
    "%(count)s ladder": [
      "%(count)s Leiter",
      "%(count)s Leitern"
    ],
    "%(count)s ladder left": [
      "Noch %(count)s Leiter",
      "Noch %(count)s Leitern"
    ],
    "%(count)s ladder was added.": [
      "%(count)s Leiter hinzugef\u00fcgt.",
      "%(count)s Leitern hinzugef\u00fcgt."
    ],
    "%(count)s letter right": [
      "%(count)s Buchstabe richtig",
      "%(count)s Buchstaben richtig"
    ],
    "%(count)s life": [
      "%(count)s Leben",
      "%(count)s Leben"
    ],
    "%(count)s more": [
      "%(count)s weiterer",
      "%(count)s weitere"
    ],
    "%(count)s more player is not shown.": [
      "%(count)s weitere Person wird nicht angezeigt.",
      "%(count)s weitere Personen werden nicht angezeigt."
    ],
    "%(count)s of %(total)s done": [
      "%(count)s von %(total)s erledigt",
      "%(count)s von %(total)s erledigt"
    ],
    "%(count)s of %(total)s finished": [
      "%(count)s von %(total)s fertig",
      "%(count)s von %(total)s fertig"
    ],
    "%(count)s of %(total)s finished today": [
      "%(count)s von %(total)s heute fertig",
      "%(count)s von %(total)s heute fertig"
    ],
    "%(count)s of %(total)s played": [
      "%(count)s von %(total)s hat gespielt",
      "%(count)s von %(total)s haben gespielt"
    ],
    "%(count)s of %(total)s reached the target": [
      "%(count)s von %(total)s am Ziel",
      "%(count)s von %(total)s am Ziel"
    ],
    "%(count)s of your %(total)s words is on a ladder.": [
      "%(count)s deiner %(total)s W\u00f6rter steht auf einer Leiter.",
      "%(count)s deiner %(total)s W\u00f6rter stehen auf einer Leiter."
    ],
    "%(count)s other": [
      "%(count)s weitere Person",
      "%(count)s weitere"
    ],
    "%(count)s over par": [
      "%(count)s Extraschritt",
      "%(count)s Extraschritte"
    ],
    "%(count)s player went another way.": [
      "%(count)s Person hat einen anderen Weg genommen.",
      "%(count)s Personen haben einen anderen Weg genommen."
    ],
    "%(count)s point": [
      "%(count)s Punkt",
      "%(count)s Punkte"
    ],
    "%(count)s second left.": [
      "Noch %(count)s Sekunde.",
      "Noch %(count)s Sekunden."
    ],
    "%(count)s shares first place!": [
      "%(count)s auf dem ersten Platz!",
      "%(count)s teilen sich den ersten Platz!"
    ],
    "%(count)s step": [
      "%(count)s Schritt",
      "%(count)s Schritte"
    ],
    "%(count)s step so far": [
      "Bisher %(count)s Schritt",
      "Bisher %(count)s Schritte"
    ],
    "%(count)s step to go": [
      "Noch %(count)s Schritt",
      "Noch %(count)s Schritte"
    ],
    "%(count)s step to go (%(shortcut)s by rare words)": [
      "Noch %(count)s Schritt (%(shortcut)s mit seltenen W\u00f6rtern)",
      "Noch %(count)s Schritte (%(shortcut)s mit seltenen W\u00f6rtern)"
    ],
    "%(count)s undo": [
      "%(count)s R\u00fccknahme",
      "%(count)s R\u00fccknahmen"
    ],
    "%(count)s win": [
      "%(count)s Sieg",
      "%(count)s Siege"
    ],
    "%(count)s wrong try": [
      "%(count)s Fehlversuch",
      "%(count)s Fehlversuche"
    ],
    "%(file)s is too large: the limit is 180 KB. Copy its words, and paste them.": "%(file)s ist zu gro\u00df: Erlaubt sind 180\u00a0KB. Kopiere die W\u00f6rter und f\u00fcge sie ein.",
    "%(first)s and %(second)s played %(start)s to %(target)s, and nobody won.": "%(first)s und %(second)s haben von %(start)s zu %(target)s gespielt. Gewonnen hat niemand.",
    "%(mark)s to move": "%(mark)s ist dran",
    "%(name)s becomes the host, and can download everyone's results.": "%(name)s \u00fcbernimmt die Spielleitung und kann alle Ergebnisse herunterladen.",
    "%(name)s could still have won, by playing %(word)s.": "Mit %(word)s h\u00e4tte %(name)s noch gewinnen k\u00f6nnen.",
    "%(name)s had more lives left.": "%(name)s hatte mehr Leben \u00fcbrig.",
    "%(name)s has been away for five minutes.": "%(name)s ist seit f\u00fcnf Minuten weg.",
    "%(name)s has left, perhaps to finish their ladder.": "%(name)s ist gegangen, vielleicht um die eigene Leiter zu beenden.",
    "%(name)s has left.": "%(name)s ist gegangen.",
    "%(name)s has not moved yet.": "%(name)s hat noch nicht gezogen.",
    "%(name)s invites you to play": "%(name)s l\u00e4dt dich zum Spielen ein",
    "%(name)s is away.": "%(name)s ist gerade weg.",
    "%(name)s is back.": "%(name)s ist wieder da.",
    "%(name)s last moved %(count)s day ago.": [
      "%(name)s hat zuletzt vor %(count)s Tag gezogen.",
      "%(name)s hat zuletzt vor %(count)s Tagen gezogen."
    ],
    "%(name)s last moved %(count)s hour ago.": [
      "%(name)s hat zuletzt vor %(count)s Stunde gezogen.",
      "%(name)s hat zuletzt vor %(count)s Stunden gezogen."
    ],
    "%(name)s last moved %(count)s minute ago.": [
      "%(name)s hat zuletzt vor %(count)s Minute gezogen.",
      "%(name)s hat zuletzt vor %(count)s Minuten gezogen."
    ],
    "%(name)s last moved just now.": "%(name)s hat gerade eben gezogen.",
    "%(name)s offers a tie.": "%(name)s bietet ein Remis an.",
    "%(name)s played %(word)s.": "%(name)s hat %(word)s gespielt.",
    "%(name)s ran out of lives.": "%(name)s hat keine Leben mehr.",
    "%(name)s ran out of time.": "F\u00fcr %(name)s ist die Zeit abgelaufen.",
    "%(name)s reached %(target)s after %(count)s step.": [
      "%(name)s hat %(target)s in %(count)s Schritt erreicht.",
      "%(name)s hat %(target)s in %(count)s Schritten erreicht."
    ],
    "%(name)s resigned.": "%(name)s hat aufgegeben.",
    "%(name)s took back %(word)s.": "%(name)s hat %(word)s zur\u00fcckgenommen.",
    "%(name)s was removed.": "%(name)s wurde entfernt.",
    "%(name)s was still winning when the game ended.": "Als das Spiel endete, war %(name)s noch auf Siegkurs.",
    "%(name)s wins": "%(name)s gewinnt",
    "%(name)s wins this one.": "Diesmal gewinnt %(name)s.",
    "%(name)s would like a rematch.": "%(name)s m\u00f6chte eine Revanche.",
    "%(name)s's last chance was move %(number)s: %(word)s would have won.": "Die letzte Chance f\u00fcr %(name)s war Zug %(number)s: %(word)s h\u00e4tte den Sieg gebracht.",
    "%(name)s's turn": "%(name)s ist dran",
    "%(name)s: %(count)s step, %(matched)s matching.": [
      "%(name)s: %(count)s Schritt, %(matched)s richtig.",
      "%(name)s: %(count)s Schritte, %(matched)s richtig."
    ],
    "%(names)s wins!": [
      "%(names)s gewinnt!",
      "%(names)s gewinnen!"
    ],
    "%(site)s with %(name)s": "%(site)s mit %(name)s",
    "%(start)s is one step from %(target)s, so the first move would win. Choose words further apart.": "Von %(start)s zu %(target)s ist es nur ein Schritt, der erste Zug w\u00fcrde also gewinnen. W\u00e4hle W\u00f6rter, die weiter auseinanderliegen.",
    "%(start)s to %(target)s": "%(start)s zu %(target)s",
    "%(start)s to %(target)s in %(count)s step. Can you do it?": [
      "Von %(start)s zu %(target)s in %(count)s Schritt. Schaffst du das?",
      "Von %(start)s zu %(target)s in %(count)s Schritten. Schaffst du das?"
    ],
    "%(winner)s beat %(loser)s on the ladder from %(start)s to %(target)s.": "%(winner)s hat %(loser)s auf der Leiter von %(start)s zu %(target)s geschlagen.",
    "%(word)s is a word, and its %(fitting)s fits %(target)s. Tap the\u00a0%(letter)s.": "%(word)s ist ein Wort, und das %(fitting)s passt zu %(target)s. Tippe auf das %(letter)s.",
    "%(word)s is not one step from %(before)s.": "Von %(before)s zu %(word)s geht es nicht in einem Schritt.",
    "%(word)s is on the ladder already.": "%(word)s steht schon auf der Leiter.",
    "%(word)s is too long for this ladder.": "%(word)s ist zu lang f\u00fcr diese Leiter.",
    "%(word)s, %(count)s player": [
      "%(word)s, %(count)s Person",
      "%(word)s, %(count)s Personen"
    ],
    "%(word)s, a mistake": "%(word)s, ein Fehler",
    "(you)": "(du)",
    "A challenge": "Eine Challenge",
    "A dead end: %(target)s cannot be reached from here. Undo to go back.": "Sackgasse: Von hier f\u00fchrt kein Weg zu %(target)s. Mach den Schritt r\u00fcckg\u00e4ngig.",
    "A form of \u201c%(base)s\u201d: %(meaning)s": "Eine Form von \u201e%(base)s\u201c: %(meaning)s",
    "A mistake.": "Ein Fehler.",
    "A new ladder": "Neue Leiter",
    "A new puzzle is ready.": "Ein neues R\u00e4tsel ist da.",
    "A pack holds %(most)s ladders, and these would make %(total)s. Remove some, or make another pack.": "In ein Paket passen %(most)s Leitern, mit diesen w\u00e4ren es %(total)s. Entferne ein paar oder erstelle ein zweites Paket.",
    "A rematch?": "Revanche?",
    "A shortest ladder": "Eine der k\u00fcrzesten Leitern",
    "A tough one": "Eine harte Nuss",
    "A word has 2 to 12 letters, and nothing else.": "Ein Wort besteht aus 2 bis 12 Buchstaben und sonst nichts.",
    "Accept the rematch": "Revanche annehmen",
    "Accept tie": "Ja, Remis",
    "Add a letter at the end.": "Erg\u00e4nze hinten einen Buchstaben.",
    "Add a letter at the start.": "Erg\u00e4nze vorne einen Buchstaben.",
    "Add a letter between the %(before)s and the %(after)s.": "Erg\u00e4nze einen Buchstaben zwischen %(before)s und %(after)s.",
    "Add a word after word %(number)s": "Nach Wort %(number)s ein Wort einf\u00fcgen",
    "Add one letter": "Erg\u00e4nze einen Buchstaben",
    "Add the chain": "Kette hinzuf\u00fcgen",
    "Add the pair": "Paar hinzuf\u00fcgen",
    "All %(total)s of your words are on a ladder.": "Alle deine %(total)s W\u00f6rter sind untergebracht.",
    "Also %(place)s: %(names)s.": "Auch auf dem %(place)s\u00a0Platz: %(names)s.",
    "Answer the clue by changing one letter.": "Lies den Hinweis und \u00e4ndere einen Buchstaben.",
    "At par": "Bestwert",
    "At par!": "Bestwert!",
    "At the start": "Am Start",
    "Back to %(word)s.": "Zur\u00fcck zu %(word)s.",
    "Both players agreed to a tie.": "Beide haben sich auf ein Remis geeinigt.",
    "Both players ran out of time.": "F\u00fcr beide ist die Zeit abgelaufen.",
    "But a wait would cost your last life.": "Aber ein Wartezug w\u00fcrde dein letztes Leben kosten.",
    "Can you turn %(start)s into %(target)s, one letter at a time?": "Kommst du Buchstabe f\u00fcr Buchstabe von %(start)s zu %(target)s?",
    "Cancel the invitation": "Einladung zur\u00fcckziehen",
    "Carry on with ladder %(number)s": "Weiter mit Leiter %(number)s",
    "Change letter %(number)s.": "\u00c4ndere den %(number)s.\u00a0Buchstaben.",
    "Change one letter": "\u00c4ndere einen Buchstaben",
    "Change one letter a step. Type each word and press Enter.": "\u00c4ndere pro Schritt einen Buchstaben. Schreib das Wort und dr\u00fcck Enter.",
    "Change one letter to answer each clue": "Lies den Hinweis und \u00e4ndere einen Buchstaben",
    "Change the eighth letter.": "\u00c4ndere den achten Buchstaben.",
    "Change the fifth letter.": "\u00c4ndere den f\u00fcnften Buchstaben.",
    "Change the first letter.": "\u00c4ndere den ersten Buchstaben.",
    "Change the fourth letter.": "\u00c4ndere den vierten Buchstaben.",
    "Change the second letter.": "\u00c4ndere den zweiten Buchstaben.",
    "Change the seventh letter.": "\u00c4ndere den siebten Buchstaben.",
    "Change the sixth letter.": "\u00c4ndere den sechsten Buchstaben.",
    "Change the third letter.": "\u00c4ndere den dritten Buchstaben.",
    "Close the room": "Raum schlie\u00dfen",
    "Clue %(number)s of %(par)s": "Hinweis %(number)s von %(par)s",
    "Clue for word %(number)s": "Hinweis zu Wort %(number)s",
    "Clue \u2013 %(clue)s": "Hinweis \u2013 %(clue)s",
    "Connected again.": "Wieder verbunden.",
    "Connection lost. Reconnecting\u2026": "Verbindung weg. Wir verbinden neu\u00a0\u2026",
    "Could not copy": "Nicht kopiert",
    "Delete the pack": "Paket l\u00f6schen",
    "Delete these results": "Diese Ergebnisse l\u00f6schen",
    "Did not finish": "Nicht beendet",
    "Did not play": "Nicht gespielt",
    "Drop letter %(number)s, the %(letter)s.": "Streiche den %(number)s.\u00a0Buchstaben, das %(letter)s.",
    "Drop one letter": "Streiche einen Buchstaben",
    "Due %(date)s": "Abgabe: %(date)s",
    "Easy bot": "Bot: leicht",
    "Edit %(name)s": "%(name)s bearbeiten",
    "End the game": "Spiel beenden",
    "End the homework": "Hausaufgabe beenden",
    "End the round": "Runde beenden",
    "Enqueue a copy for each of %(words)s.": "Reihe je eine Kopie f\u00fcr %(words)s ein.",
    "Every clue answered": "Alle W\u00f6rter erraten",
    "Everyone has finished. End the round when you are ready.": "Alle sind fertig. Beende die Runde, wenn du so weit bist.",
    "Everyone has finished. Waiting for the host.": "Alle sind fertig. Wir warten auf die Spielleitung.",
    "Everyone's points go back to nothing, and any round under way ends. The results and reports are kept.": "Alle fangen wieder bei null an, und eine laufende Runde endet. Ergebnisse und Berichte bleiben erhalten.",
    "Final standings": "Endstand",
    "Finish yours to see everyone's routes.": "Spiel zu Ende, dann siehst du alle Wege.",
    "Flawless!": "Perfekt!",
    "Games won": "Gewonnene Spiele",
    "Gave up": "Aufgegeben",
    "Get closer, and %(name)s can play %(target)s.": "Gehst du n\u00e4her ran, kann %(name)s %(target)s spielen.",
    "Go to the rematch": "Zur Revanche",
    "Good try! %(word)s is a word, but does not fit the clue.": "Gute Idee! %(word)s ist ein Wort, passt aber nicht zum Hinweis.",
    "Hand over the room": "Raum \u00fcbergeben",
    "Hard bot": "Bot: schwer",
    "Hint": "Tipp",
    "Homework": "Hausaufgabe",
    "Installed. You will find it among your apps.": "Installiert. Du findest das Spiel bei deinen Apps.",
    "Invite a friend": "Lade jemanden ein",
    "It can be done in %(count)s step.": [
      "Es geht in %(count)s Schritt.",
      "Es geht in %(count)s Schritten."
    ],
    "It is in the word list, but we have no meaning for it.": "Das Wort steht in der Liste, aber wir haben keine Erkl\u00e4rung dazu.",
    "It is kept on this device.": "Es bleibt auf diesem Ger\u00e4t.",
    "It was cancelled, or nobody joined within 30 days.": "Sie wurde zur\u00fcckgezogen oder 30 Tage lang nicht angenommen.",
    "It's a tie": "Remis!",
    "Its link will no longer start a game.": "Mit dem Link l\u00e4sst sich dann kein Spiel mehr starten.",
    "Its link will stop working. This cannot be undone.": "Der Link funktioniert dann nicht mehr. Das l\u00e4sst sich nicht r\u00fcckg\u00e4ngig machen.",
    "Its top word is the target, so this is a shortest ladder. The search stops at the first that it finds. The one above is just as short, and is shown because its words are commoner.": "Oben liegt das Ziel, also ist das eine der k\u00fcrzesten Leitern. Die Suche endet beim ersten Fund. Die Leiter weiter oben ist genauso kurz und wird gezeigt, weil ihre W\u00f6rter gel\u00e4ufiger sind.",
    "Its top word is the target, so this is the ladder.": "Oben liegt das Ziel, also ist das die Leiter.",
    "Ladder %(number)s of %(total)s": "Leiter %(number)s von %(total)s",
    "Last week: %(name)s won with %(count)s point.": [
      "Letzte Woche hat %(name)s mit %(count)s Punkt gewonnen.",
      "Letzte Woche hat %(name)s mit %(count)s Punkten gewonnen."
    ],
    "Last week: %(names)s won with %(count)s point each.": [
      "Letzte Woche haben %(names)s mit je %(count)s Punkt gewonnen.",
      "Letzte Woche haben %(names)s mit je %(count)s Punkten gewonnen."
    ],
    "Leave the room": "Raum verlassen",
    "Let back in": "Wieder zulassen",
    "Live lesson": "Live-Stunde",
    "Longer ways have square corners.": "L\u00e4ngere Wege sind eckig umrandet.",
    "Looking it up\u2026": "Wir schlagen nach\u00a0\u2026",
    "Make ladders": "Leitern bauen",
    "Map of the routes": "Karte der Wege",
    "Meaning of %(word)s": "Bedeutung von %(word)s",
    "Medium bot": "Bot: mittel",
    "Mend this ladder first, or remove it.": "Repariere erst diese Leiter oder entferne sie.",
    "Move this ladder down": "Leiter nach unten schieben",
    "Move this ladder up": "Leiter nach oben schieben",
    "Move word %(number)s down": "Wort %(number)s nach unten schieben",
    "Move word %(number)s up": "Wort %(number)s nach oben schieben",
    "My ladders": "Meine Leitern",
    "My worksheets": "Meine Arbeitsbl\u00e4tter",
    "New here? Turn %(word)s into %(target)s. Tap the\u00a0%(letter)s.": "Neu hier? Verwandle %(word)s in %(target)s. Tippe auf das %(letter)s.",
    "New here? Turn %(word)s into %(target)s. Type %(next)s, then Enter.": "Neu hier? Verwandle %(word)s in %(target)s. Schreib %(next)s und dr\u00fcck Enter.",
    "Next clue: %(clue)s": "N\u00e4chster Hinweis: %(clue)s",
    "Next puzzle in %(hours)s h %(minutes)s min": "Neues R\u00e4tsel in %(hours)s\u00a0Std. %(minutes)s\u00a0Min.",
    "Next puzzle in %(minutes)s min": "Neues R\u00e4tsel in %(minutes)s\u00a0Min.",
    "No ladder leads from %(word)s to %(target)s any more.": "Von %(word)s f\u00fchrt keine Leiter mehr zu %(target)s.",
    "No points this time": "Diesmal keine Punkte",
    "No result": "Kein Ergebnis",
    "No unseen word is one letter away.": "Kein neues Wort ist nur einen Buchstaben entfernt.",
    "No unused word is one letter from %(word)s.": "Von %(word)s f\u00fchrt kein Schritt zu einem neuen Wort.",
    "Nobody can go on with it, unless you reopen it. Its report is kept.": "Niemand kann weitermachen, bis du sie wieder \u00f6ffnest. Der Bericht bleibt erhalten.",
    "Nobody else is in it, so it will be deleted, with its results.": "Sonst ist niemand darin, also wird er samt Ergebnissen gel\u00f6scht.",
    "Nobody is here yet": "Noch ist niemand da",
    "Nobody wins it.": "Dann gewinnt niemand.",
    "Not quite. Add just one letter to %(word)s.": "Nicht ganz. Erg\u00e4nze bei %(word)s nur einen Buchstaben.",
    "Not quite. Change just one letter of %(word)s.": "Nicht ganz. \u00c4ndere bei %(word)s nur einen Buchstaben.",
    "Not quite. Drop just one letter from %(word)s.": "Nicht ganz. Streiche bei %(word)s nur einen Buchstaben.",
    "Not quite. We don't know %(word)s. Try another letter.": "Nicht ganz. %(word)s kennen wir nicht. Probier einen anderen Buchstaben.",
    "Not saved.": "Nicht gespeichert.",
    "Nothing to save yet": "Noch nichts zu speichern",
    "Notifications are not reaching this device.": "Auf diesem Ger\u00e4t kommen keine Mitteilungen an.",
    "Now press %(letter)s.": "Dr\u00fcck jetzt %(letter)s.",
    "Numbers show how many went that way.": "Die Zahlen zeigen, wie viele diesen Weg genommen haben.",
    "Off for this device.": "Auf diesem Ger\u00e4t aus.",
    "Offer a tie": "Remis?",
    "On for this device, with a reminder at %(time)s.": "Auf diesem Ger\u00e4t an, mit Erinnerung um %(time)s.",
    "On for this device.": "Auf diesem Ger\u00e4t an.",
    "One letter changed, and it fits %(target)s. Now type %(next)s.": "Ein Buchstabe ist neu und passt zu %(target)s. Schreib jetzt %(next)s.",
    "One more step. Tap the\u00a0%(letter)s.": "Noch ein Schritt. Tippe auf das %(letter)s.",
    "One more step: type %(target)s.": "Noch ein Schritt: Schreib %(target)s.",
    "One over par": "Ein Extraschritt",
    "One player left, and the other ended the game.": "Eine Seite ist gegangen, die andere hat das Spiel beendet.",
    "Or spend a life to wait, with a word that is no closer.": "Oder opfere ein Leben und warte mit einem Wort, das nicht n\u00e4her ist.",
    "Or spend a life to wait, with a word that is no closer: you have more to spend.": "Oder opfere ein Leben und warte mit einem Wort, das nicht n\u00e4her ist: Du hast mehr \u00fcbrig.",
    "Or spend a \u2665 to wait, with a word that is no closer.": "Oder opfere ein \u2665 und warte mit einem Wort, das nicht n\u00e4her ist.",
    "Or spend a \u2665 to wait, with a word that is no closer: you have more to spend.": "Oder opfere ein \u2665 und warte mit einem Wort, das nicht n\u00e4her ist: Du hast mehr \u00fcbrig.",
    "Our class": "Unsere Klasse",
    "Out of time": "Die Zeit ist um",
    "Par %(par)s": "Bestwert %(par)s",
    "Par %(par)s (%(everyday_par)s in everyday words)": "Bestwert %(par)s (%(everyday_par)s mit Alltagsw\u00f6rtern)",
    "Paste or type some words first.": "F\u00fcge erst ein paar W\u00f6rter ein oder tippe sie.",
    "Play too, to see the routes.": "Spiel mit, um die Wege zu sehen.",
    "Players find their own way. The shortest takes %(count)s step.": [
      "Alle suchen ihren eigenen Weg. Der k\u00fcrzeste hat %(count)s Schritt.",
      "Alle suchen ihren eigenen Weg. Der k\u00fcrzeste hat %(count)s Schritte."
    ],
    "Playing needs cookies. Allow them for this site, and reload the page.": "Zum Spielen brauchst du Cookies. Erlaube sie f\u00fcr diese Website und lade die Seite neu.",
    "Push %(start)s onto a stack, and enqueue it.": "Lege %(start)s auf einen Stapel und reihe ihn in die Warteschlange ein.",
    "Put between them:": "Dazwischen passt:",
    "Quick match": "Blitzspiel",
    "Rated %(mode)s": "%(mode)s mit Wertung",
    "Rematch": "Revanche",
    "Rematch offered": "Revanche angeboten",
    "Remove this ladder": "Leiter entfernen",
    "Remove word %(number)s": "Wort %(number)s entfernen",
    "Round %(number)s": "Runde %(number)s",
    "Save": "Speichern",
    "Secret until the start": "Geheim bis zum Start",
    "Send the link. Your friends' results will appear here.": "Verschick den Link. Die Ergebnisse der anderen erscheinen hier.",
    "Send them the link: it leads back to this game.": "Schick den Link: Er f\u00fchrt zur\u00fcck zu diesem Spiel.",
    "Send this link. The game begins when they join.": "Verschick diesen Link. Sobald jemand beitritt, geht es los.",
    "Set its words, and write clues": "W\u00f6rter und Hinweise festlegen",
    "Share the code or the link, then start a round. Latecomers can join at any time.": "Teile den Code oder den Link und starte eine Runde. Wer sp\u00e4ter kommt, kann jederzeit einsteigen.",
    "Shortest ladder: %(count)s step (%(words)s words)": [
      "K\u00fcrzeste Leiter: %(count)s Schritt (%(words)s W\u00f6rter)",
      "K\u00fcrzeste Leiter: %(count)s Schritte (%(words)s W\u00f6rter)"
    ],
    "Shortest ladder: %(count)s step, or %(everyday_par)s in everyday words": [
      "K\u00fcrzeste Leiter: %(count)s Schritt, mit Alltagsw\u00f6rtern %(everyday_par)s",
      "K\u00fcrzeste Leiter: %(count)s Schritte, mit Alltagsw\u00f6rtern %(everyday_par)s"
    ],
    "Show all %(total)s": "Alle %(total)s zeigen",
    "Show word": "Wort zeigen",
    "Solved!": "Gel\u00f6st!",
    "Someone in this room has that name. If it is you, type your pass below. If not, add an initial.": "So hei\u00dft hier schon jemand. Bist du das? Dann gib unten deinen Pass ein. Sonst h\u00e4ng den ersten Buchstaben deines Nachnamens an.",
    "Standings": "Punktestand",
    "Start ladder %(number)s of %(total)s": "Leiter %(number)s von %(total)s starten",
    "Start round %(number)s": "Runde %(number)s starten",
    "Start the next round, or finish with the podium.": "Starte die n\u00e4chste Runde oder zeig zum Abschluss das Podest.",
    "Start the scores afresh": "Punkte zur\u00fccksetzen",
    "Step %(number)s: dequeue %(stack)s.": "Schritt %(number)s: Nimm %(stack)s aus der Warteschlange.",
    "Steps left: %(numbers)s": "Schritte bis zum Ziel: %(numbers)s",
    "Stretch": "Plusminus",
    "Stretch: a step may also add or drop a letter": "Plusminus: Ein Buchstabe darf auch dazukommen oder wegfallen",
    "Stretch: change, add or drop one letter a step.": "Plusminus: \u00c4ndere, erg\u00e4nze oder streiche pro Schritt einen Buchstaben.",
    "Suggest it": "Vorschlagen",
    "That ends your climb in this round.": "Damit ist diese Runde f\u00fcr dich vorbei.",
    "That needs a rare word.": "Daf\u00fcr braucht man ein seltenes Wort.",
    "That's a word ladder! Now climb the one here.": "Das ist eine Wortleiter! Jetzt wartet die n\u00e4chste auf dich.",
    "The answers": "Die L\u00f6sungen",
    "The edge changes hands in a rematch.": "Bei einer Revanche wechselt der Vorteil.",
    "The first round will appear here when the host starts it.": "Die erste Runde erscheint hier, sobald die Spielleitung sie startet.",
    "The game has begun": "Das Spiel hat begonnen",
    "The game has begun: %(start)s to %(target)s.": "Das Spiel hat begonnen: von %(start)s zu %(target)s.",
    "The game is over": "Das Spiel ist vorbei",
    "The next round will appear here.": "Die n\u00e4chste Runde erscheint hier.",
    "The offer of a tie is off.": "Das Remisangebot gilt nicht mehr.",
    "The others are still climbing.": "Die anderen klettern noch.",
    "The others keep the table, with no host. To give it one, press Edit beside a member first.": "Die anderen behalten die Tabelle, ohne Spielleitung. Soll jemand \u00fcbernehmen, w\u00e4hle vorher neben dem Namen \u201e\u00c4ndern\u201c.",
    "The puzzle was replaced before you began. This is the new one.": "Das R\u00e4tsel wurde ausgetauscht, bevor du angefangen hast. Hier ist das neue.",
    "The queue holds %(count)s stack, front first": [
      "In der Warteschlange ist %(count)s Stapel",
      "In der Warteschlange sind %(count)s Stapel, der vorderste zuerst"
    ],
    "The race is on": "Das Rennen l\u00e4uft",
    "The rematch has begun": "Die Revanche hat begonnen",
    "The rematch starts if they come back and accept.": "Die Revanche beginnt, wenn dein Gegen\u00fcber zur\u00fcckkommt und annimmt.",
    "The room and everyone's results in it are deleted for good. Download the results first if you want to keep them.": "Der Raum wird mit allen Ergebnissen endg\u00fcltig gel\u00f6scht. Lade sie vorher herunter, wenn du sie behalten m\u00f6chtest.",
    "The round is over": "Die Runde ist vorbei",
    "The round is under way": "Die Runde l\u00e4uft",
    "The routes are kept back, since they would give away today's puzzle or a round that you have yet to finish.": "Die Wege bleiben verdeckt. Sie w\u00fcrden das Tagesr\u00e4tsel verraten oder eine Runde, die du noch nicht beendet hast.",
    "The routes taken": "Die gespielten Wege",
    "The scores are hidden": "Die Punkte sind verborgen",
    "The search goes on, but this replay stops here.": "Die Suche geht weiter, aber die Wiedergabe endet hier.",
    "The site cannot be reached. Check your connection and try again.": "Die Website ist nicht erreichbar. Pr\u00fcfe deine Verbindung und versuch es noch mal.",
    "The site is busy. Trying again shortly\u2026": "Gerade ist viel los. Gleich versuchen wir es wieder\u00a0\u2026",
    "The start": "Der Start",
    "The turning point.": "Der Wendepunkt.",
    "Their turn": "Nicht dein Zug",
    "There are no words in that file.": "In dieser Datei stehen keine W\u00f6rter.",
    "There is no puzzle today": "Heute gibt es kein R\u00e4tsel",
    "There was no move with which %(name)s could have forced a win.": "Mit keinem Zug h\u00e4tte %(name)s den Sieg erzwingen k\u00f6nnen.",
    "There was no move with which you could have forced a win.": "Mit keinem Zug h\u00e4ttest du den Sieg erzwingen k\u00f6nnen.",
    "These fit:": "Diese passen:",
    "They are @%(account)s.": "Das Konto hei\u00dft @%(account)s.",
    "They are playing as a guest.": "Dein Gegen\u00fcber spielt als Gast.",
    "They move first.": "Dein Gegen\u00fcber f\u00e4ngt an.",
    "This invitation has ended": "Diese Einladung gilt nicht mehr",
    "This is not in our word list. That is fine if you mean it.": "Das steht nicht in unserer Wortliste. Wenn es Absicht ist, darf es bleiben.",
    "This is now yesterday's puzzle, so it won't add to your streak.": "Das ist jetzt das R\u00e4tsel von gestern. Es z\u00e4hlt nicht mehr f\u00fcr deine Serie.",
    "This ladder would give away today's puzzle, so it is secret until tomorrow.": "Diese Leiter w\u00fcrde das Tagesr\u00e4tsel verraten. Darum bleibt sie bis morgen geheim.",
    "This puzzle's length gave %(name)s the edge.": "Durch die L\u00e4nge des R\u00e4tsels war %(name)s im Vorteil.",
    "This puzzle's length gave you the edge.": "Durch die L\u00e4nge des R\u00e4tsels warst du im Vorteil.",
    "This report is deleted for good, with everyone's results, wrong tries and points in it. Only each pupil can still open their own finished ladders.": "Der Bericht wird mit allen Ergebnissen, Fehlversuchen und Punkten endg\u00fcltig gel\u00f6scht. Nur die Kinder selbst k\u00f6nnen ihre fertigen Leitern dann noch \u00f6ffnen.",
    "This site's word list is too small to pick a puzzle from.": "Die Wortliste dieser Website ist zu klein f\u00fcr ein R\u00e4tsel.",
    "This week": "Diese Woche",
    "Three over par": "Drei Extraschritte",
    "To hand the room over instead, press Edit beside a member.": "Willst du den Raum lieber \u00fcbergeben? W\u00e4hle neben einem Mitglied \u201e\u00c4ndern\u201c.",
    "Today's puzzle is waiting": "Das Tagesr\u00e4tsel wartet",
    "Too late: the ladder had just moved to %(word)s.": "Zu sp\u00e4t: Die Leiter war schon bei %(word)s.",
    "Tricky: %(words)s": "Knifflig: %(words)s",
    "Try %(word)s.": "Probier %(word)s.",
    "Turn on": "Einschalten",
    "Turning point": "Wendepunkt",
    "Two over par": "Zwei Extraschritte",
    "Type a word.": "Gib ein Wort ein.",
    "Type the chain's words first.": "Gib erst die W\u00f6rter der Kette ein.",
    "Waiting for %(name)s to accept.": "Wir warten, bis %(name)s annimmt.",
    "Waiting for %(name)s to open the game, since time counts from the moment you join.": "Wir warten, bis %(name)s das Spiel \u00f6ffnet, denn die Zeit l\u00e4uft, sobald du beitrittst.",
    "Waiting for a player": "Wer spielt mit?",
    "Watch the rematch": "Revanche ansehen",
    "We found no ladder for %(words)s.": "F\u00fcr %(words)s haben wir keine Leiter gefunden.",
    "We found no move with which %(name)s could have forced a win.": "Wir haben keinen Zug gefunden, mit dem %(name)s sicher gewonnen h\u00e4tte.",
    "We found no move with which you could have forced a win.": "Wir haben keinen Zug gefunden, mit dem du sicher gewonnen h\u00e4ttest.",
    "We took %(headings)s for a heading.": [
      "%(headings)s haben wir als \u00dcberschrift gelesen.",
      "%(headings)s haben wir als \u00dcberschriften gelesen."
    ],
    "Well done, %(name)s!": "Gut gemacht, %(name)s!",
    "Well played": "Gut gespielt",
    "Well played, everyone!": "Ihr habt alle gut gespielt!",
    "Who played": "Wer dabei war",
    "Withdraw tie": "Kein Remis",
    "Word %(number)s": "Wort %(number)s",
    "You are %(place)s of %(total)s.": "Du bist auf dem %(place)s\u00a0Platz von %(total)s.",
    "You are its last member. If its host has left too, it will be deleted.": "Du bist das letzte Mitglied. Ist auch die Spielleitung gegangen, wird der Raum gel\u00f6scht.",
    "You are joint %(place)s of %(total)s.": "Du teilst dir den %(place)s\u00a0Platz von %(total)s.",
    "You are no longer in the queue.": "Du bist nicht mehr in der Warteschlange.",
    "You are watching this game.": "Du schaust bei diesem Spiel zu.",
    "You beat %(name)s!": "Du hast %(name)s geschlagen!",
    "You both start at the same moment.": "Ihr startet gleichzeitig.",
    "You can come back by its link, unless it is locked.": "\u00dcber den Link kommst du zur\u00fcck, solange der Raum nicht gesperrt ist.",
    "You can no longer change this pack.": "Du kannst dieses Paket nicht mehr \u00e4ndern.",
    "You could still have won, by playing %(word)s.": "Mit %(word)s h\u00e4ttest du noch gewinnen k\u00f6nnen.",
    "You did it in %(count)s step": [
      "In %(count)s Schritt geschafft",
      "In %(count)s Schritten geschafft"
    ],
    "You had more lives left.": "Du hattest mehr Leben \u00fcbrig.",
    "You have %(count)s point in all.": [
      "Du hast insgesamt %(count)s Punkt.",
      "Du hast insgesamt %(count)s Punkte."
    ],
    "You have %(count)s point this week.": [
      "Du hast diese Woche %(count)s Punkt.",
      "Du hast diese Woche %(count)s Punkte."
    ],
    "You have offered a tie.": "Du hast ein Remis angeboten.",
    "You have used %(word)s already. Try another letter.": "%(word)s hattest du schon. Probier einen anderen Buchstaben.",
    "You made it!": "Geschafft!",
    "You matched %(name)s.": "Gleichstand mit %(name)s.",
    "You move first.": "Du f\u00e4ngst an.",
    "You played %(word)s.": "Du hast %(word)s gespielt.",
    "You ran out of lives.": "Du hast keine Leben mehr.",
    "You ran out of time.": "Deine Zeit ist abgelaufen.",
    "You reached %(target)s after %(count)s step.": [
      "Du hast %(target)s in %(count)s Schritt erreicht.",
      "Du hast %(target)s in %(count)s Schritten erreicht."
    ],
    "You resigned.": "Du hast aufgegeben.",
    "You see the words once the round is over.": "Die W\u00f6rter siehst du nach der Runde.",
    "You stay as a member.": "Du bleibst Mitglied.",
    "You took back %(word)s.": "Du hast %(word)s zur\u00fcckgenommen.",
    "You were still winning when the game ended.": "Als das Spiel endete, warst du noch auf Siegkurs.",
    "You will no longer be in the room.": "Du bist dann nicht mehr im Raum.",
    "You win!": "Du gewinnst!",
    "You're in, %(name)s": "Du bist dabei, %(name)s",
    "Your browser could not reach its push service. A private window has none.": "Dein Browser konnte seinen Push-Dienst nicht erreichen. In privaten Fenstern gibt es keinen.",
    "Your browser has not allowed notifications from this site.": "Dein Browser hat Mitteilungen von dieser Website nicht erlaubt.",
    "Your first result stands": "Dein erstes Ergebnis z\u00e4hlt",
    "Your friends keep the challenge, without your result.": "Die anderen behalten die Challenge, ohne dein Ergebnis.",
    "Your game is in the lobby while this page is open.": "Dein Spiel steht in der Lobby, solange diese Seite offen ist.",
    "Your homework is finished, and your teacher can see it.": "Deine Hausaufgabe ist fertig, und deine Lehrkraft kann sie sehen.",
    "Your last chance was move %(number)s: %(word)s would have won.": "Deine letzte Chance war Zug %(number)s: Mit %(word)s h\u00e4ttest du gewonnen.",
    "Your move!": "Du bist dran!",
    "Your room is ready": "Dein Raum ist bereit",
    "Your turn": "Du bist dran",
    "Your turn.": "Du bist dran.",
    "Your word is on a ladder.": "Dein Wort steht auf einer Leiter.",
    "Your word, after %(word)s, towards %(target)s": "Dein Wort nach %(word)s, auf dem Weg zu %(target)s",
    "Your words differ in length, so this is a Stretch puzzle.": "Deine W\u00f6rter sind verschieden lang, also wird es ein Plusminus-R\u00e4tsel.",
    "a better word\u0004Better:": "Besser:",
    "a daily puzzle's number\u0004Daily %(number)s": "Tagesr\u00e4tsel %(number)s",
    "a gap in a clue, read aloud\u0004blank": "L\u00fccke",
    "a ladder's first word\u0004From": "Von",
    "a ladder's first word\u0004Start": "Start",
    "a ladder's last word\u0004Target": "Ziel",
    "a ladder's last word\u0004To": "Bis",
    "a member from a room\u0004Remove": "Entfernen",
    "a member of a room\u0004Edit": "\u00c4ndern",
    "begin the homework\u0004Start": "Los",
    "beside a move\u0004closer": "n\u00e4her",
    "beside a move that cost a life\u0004waited": "wartet",
    "beside a move that cost no life\u0004free": "gratis",
    "close a panel\u0004Close": "Schlie\u00dfen",
    "family game": "Familienspiel",
    "has not begun the round\u0004Not yet": "Noch nicht",
    "homework\u0004Reopen": "Wieder \u00f6ffnen",
    "kept on this device until a ladder is whole": "bleibt auf diesem Ger\u00e4t, bis eine Leiter vollst\u00e4ndig ist",
    "kept on this device, and saved once the site can be reached": "bleibt auf diesem Ger\u00e4t und wird gespeichert, sobald die Website erreichbar ist",
    "key\u0004Delete": "\u232b",
    "key\u0004Enter": "Enter",
    "listed for everyone": "f\u00fcr alle sichtbar",
    "needs mending": "bitte reparieren",
    "no hints": "ohne Tipps",
    "no route": "kein Weg",
    "not rated": "ohne Wertung",
    "of a game in the lobby\u0004Yours": "Deins",
    "of a ladder\u0004Not done": "Nicht erledigt",
    "of a ladder\u0004To do": "Offen",
    "of a ladder\u0004\u2713 Done": "\u2713 Erledigt",
    "of a member\u0004Removed": "Entfernt",
    "of a move\u0004Undone.": "Zur\u00fcckgenommen.",
    "of a pack\u0004saved": "gespeichert",
    "of a player\u0004Away": "Abwesend",
    "of a player\u0004Guest": "Gast",
    "of a puzzle\u0004Solved": "Gel\u00f6st",
    "of homework\u0004It has closed": "Frist abgelaufen",
    "only people with the link": "nur mit Link",
    "ordinal: few\u0004%(rank)srd": "%(rank)s.",
    "ordinal: one\u0004%(rank)sst": "%(rank)s.",
    "ordinal: other\u0004%(rank)sth": "%(rank)s.",
    "ordinal: two\u0004%(rank)snd": "%(rank)s.",
    "par %(par)s": "Bestwert %(par)s",
    "replay the search\u0004Pause": "Pause",
    "replay the search\u0004Run": "Abspielen",
    "saved, but for what is marked, which is kept on this device": "gespeichert, nur das Markierte bleibt vorerst auf diesem Ger\u00e4t",
    "saving\u2026": "wird gespeichert\u00a0\u2026",
    "skip the lesson\u0004Skip": "\u00dcberspringen",
    "the reader's seat\u0004You": "Du",
    "the step after %(word)s (%(members)s)": "der Schritt nach %(word)s (%(members)s)",
    "to the clipboard\u0004Copied": "Kopiert",
    "with clues": "mit Hinweisen",
    "\u201c%(text)s\u201d": "\u201e%(text)s\u201c",
    "\u2713 %(count)s step": [
      "\u2713 %(count)s Schritt",
      "\u2713 %(count)s Schritte"
    ],
    "\u2713 All done": "\u2713 Alles erledigt"
  };
  for (const key in newcatalog) {
    django.catalog[key] = newcatalog[key];
  }
  

  if (!django.jsi18n_initialized) {
    django.gettext = function(msgid) {
      const value = django.catalog[msgid];
      if (typeof value === 'undefined') {
        return msgid;
      } else {
        return (typeof value === 'string') ? value : value[0];
      }
    };

    django.ngettext = function(singular, plural, count) {
      const value = django.catalog[singular];
      if (typeof value === 'undefined') {
        return (count == 1) ? singular : plural;
      } else {
        return value.constructor === Array ? value[django.pluralidx(count)] : value;
      }
    };

    django.gettext_noop = function(msgid) { return msgid; };

    django.pgettext = function(context, msgid) {
      let value = django.gettext(context + '\x04' + msgid);
      if (value.includes('\x04')) {
        value = msgid;
      }
      return value;
    };

    django.npgettext = function(context, singular, plural, count) {
      let value = django.ngettext(context + '\x04' + singular, context + '\x04' + plural, count);
      if (value.includes('\x04')) {
        value = django.ngettext(singular, plural, count);
      }
      return value;
    };

    django.interpolate = function(fmt, obj, named) {
      if (named) {
        return fmt.replace(/%\(\w+\)s/g, function(match){return String(obj[match.slice(2,-2)])});
      } else {
        return fmt.replace(/%s/g, function(match){return String(obj.shift())});
      }
    };


    /* formatting library */

    django.formats = {
    "DATETIME_FORMAT": "j. F Y H:i",
    "DATETIME_INPUT_FORMATS": [
      "%d.%m.%Y %H:%M:%S",
      "%d.%m.%Y %H:%M:%S.%f",
      "%d.%m.%Y %H:%M",
      "%Y-%m-%d %H:%M:%S",
      "%Y-%m-%d %H:%M:%S.%f",
      "%Y-%m-%d %H:%M",
      "%Y-%m-%d"
    ],
    "DATE_FORMAT": "j. F Y",
    "DATE_INPUT_FORMATS": [
      "%d.%m.%Y",
      "%d.%m.%y",
      "%Y-%m-%d"
    ],
    "DECIMAL_SEPARATOR": ",",
    "FIRST_DAY_OF_WEEK": 1,
    "MONTH_DAY_FORMAT": "j. F",
    "NUMBER_GROUPING": 3,
    "SHORT_DATETIME_FORMAT": "d.m.Y H:i",
    "SHORT_DATE_FORMAT": "d.m.Y",
    "THOUSAND_SEPARATOR": ".",
    "TIME_FORMAT": "H:i",
    "TIME_INPUT_FORMATS": [
      "%H:%M:%S",
      "%H:%M:%S.%f",
      "%H:%M"
    ],
    "YEAR_MONTH_FORMAT": "F Y"
  };

    django.get_format = function(format_type) {
      const value = django.formats[format_type];
      if (typeof value === 'undefined') {
        return format_type;
      } else {
        return value;
      }
    };

    /* add to global namespace */
    globals.pluralidx = django.pluralidx;
    globals.gettext = django.gettext;
    globals.ngettext = django.ngettext;
    globals.gettext_noop = django.gettext_noop;
    globals.pgettext = django.pgettext;
    globals.npgettext = django.npgettext;
    globals.interpolate = django.interpolate;
    globals.get_format = django.get_format;

    django.jsi18n_initialized = true;
  }
};

