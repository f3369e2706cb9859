
'use strict';
{
  const globals = this;
  const django = globals.django || (globals.django = {});

  
  django.pluralidx = function(n) {
    const v = (n > 1);
    if (typeof v === 'boolean') {
      return v ? 1 : 0;
    } else {
      return v;
    }
  };
  

  /* gettext library */

  django.catalog = django.catalog || {};
  
  const newcatalog = {
    "%(action)s?": "%(action)s\u00a0?",
    "%(begun)s of %(count)s ladder begun": [
      "\u00c9chelle commenc\u00e9e\u00a0: %(begun)s sur %(count)s",
      "\u00c9chelles commenc\u00e9es\u00a0: %(begun)s sur %(count)s"
    ],
    "%(count)s found it tricky": [
      "%(count)s a but\u00e9 dessus",
      "%(count)s ont but\u00e9 dessus"
    ],
    "%(count)s has not finished, and will score nothing in it.": [
      "%(count)s personne n\u2019a pas fini et ne marquera aucun point.",
      "%(count)s personnes n\u2019ont pas fini et ne marqueront aucun point."
    ],
    "%(count)s here": [
      "%(count)s personne ici",
      "%(count)s personnes ici"
    ],
    "%(count)s hint": [
      "%(count)s aide",
      "%(count)s aides"
    ],
    "%(count)s hint used": [
      "%(count)s aide utilis\u00e9e",
      "%(count)s aides utilis\u00e9es"
    ],
    "%(count)s ladder": [
      "%(count)s \u00e9chelle",
      "%(count)s \u00e9chelles"
    ],
    "%(count)s ladder left": [
      "Encore %(count)s \u00e9chelle",
      "Encore %(count)s \u00e9chelles"
    ],
    "%(count)s ladder was added.": [
      "%(count)s \u00e9chelle ajout\u00e9e.",
      "%(count)s \u00e9chelles ajout\u00e9es."
    ],
    "%(count)s letter right": [
      "%(count)s bonne lettre",
      "%(count)s bonnes lettres"
    ],
    "%(count)s life": [
      "%(count)s vie",
      "%(count)s vies"
    ],
    "%(count)s more": [
      "%(count)s autre",
      "%(count)s autres"
    ],
    "%(count)s more player is not shown.": [
      "%(count)s autre personne n\u2019est pas affich\u00e9e.",
      "%(count)s autres personnes ne sont pas affich\u00e9es."
    ],
    "%(count)s of %(total)s done": [
      "%(count)s faite sur %(total)s",
      "%(count)s faites sur %(total)s"
    ],
    "%(count)s of %(total)s finished": [
      "%(count)s sur %(total)s a fini",
      "%(count)s sur %(total)s ont fini"
    ],
    "%(count)s of %(total)s finished today": [
      "%(count)s sur %(total)s a fini aujourd\u2019hui",
      "%(count)s sur %(total)s ont fini aujourd\u2019hui"
    ],
    "%(count)s of %(total)s played": [
      "%(count)s sur %(total)s a jou\u00e9",
      "%(count)s sur %(total)s ont jou\u00e9"
    ],
    "%(count)s of %(total)s reached the target": [
      "%(count)s sur %(total)s a atteint l\u2019arriv\u00e9e",
      "%(count)s sur %(total)s ont atteint l\u2019arriv\u00e9e"
    ],
    "%(count)s of your %(total)s words is on a ladder.": [
      "%(count)s de tes %(total)s mots est sur une \u00e9chelle.",
      "%(count)s de tes %(total)s mots sont sur une \u00e9chelle."
    ],
    "%(count)s other": [
      "%(count)s autre",
      "%(count)s autres"
    ],
    "%(count)s over par": [
      "%(count)s \u00e9tape de plus que l\u2019id\u00e9al",
      "%(count)s \u00e9tapes de plus que l\u2019id\u00e9al"
    ],
    "%(count)s player went another way.": [
      "%(count)s personne a pris un autre chemin.",
      "%(count)s personnes ont pris un autre chemin."
    ],
    "%(count)s point": [
      "%(count)s point",
      "%(count)s points"
    ],
    "%(count)s second left.": [
      "Plus que %(count)s seconde.",
      "Plus que %(count)s secondes."
    ],
    "%(count)s shares first place!": [
      "%(count)s personne en t\u00eate\u00a0!",
      "%(count)s personnes ex \u00e6quo en t\u00eate\u00a0!"
    ],
    "%(count)s step": [
      "%(count)s \u00e9tape",
      "%(count)s \u00e9tapes"
    ],
    "%(count)s step so far": [
      "%(count)s \u00e9tape pour l\u2019instant",
      "%(count)s \u00e9tapes pour l\u2019instant"
    ],
    "%(count)s step to go": [
      "Encore %(count)s \u00e9tape",
      "Encore %(count)s \u00e9tapes"
    ],
    "%(count)s step to go (%(shortcut)s by rare words)": [
      "Encore %(count)s \u00e9tape (%(shortcut)s avec des mots rares)",
      "Encore %(count)s \u00e9tapes (%(shortcut)s avec des mots rares)"
    ],
    "%(count)s undo": [
      "%(count)s annulation",
      "%(count)s annulations"
    ],
    "%(count)s win": [
      "%(count)s victoire",
      "%(count)s victoires"
    ],
    "%(count)s wrong try": [
      "%(count)s erreur",
      "%(count)s erreurs"
    ],
    "%(file)s is too large: the limit is 180 KB. Copy its words, and paste them.": "%(file)s d\u00e9passe la limite de 180\u00a0Ko. Copie ses mots et colle-les ici.",
    "%(first)s and %(second)s played %(start)s to %(target)s, and nobody won.": "%(first)s et %(second)s ont jou\u00e9 l\u2019\u00e9chelle qui relie %(start)s \u00e0 %(target)s, et personne n\u2019a gagn\u00e9.",
    "%(mark)s to move": "\u00c0 %(mark)s de jouer",
    "%(name)s becomes the host, and can download everyone's results.": "%(name)s devient l\u2019h\u00f4te et pourra t\u00e9l\u00e9charger les r\u00e9sultats de tout le monde.",
    "%(name)s could still have won, by playing %(word)s.": "%(name)s pouvait encore gagner en jouant %(word)s.",
    "%(name)s had more lives left.": "%(name)s avait davantage de vies.",
    "%(name)s has been away for five minutes.": "%(name)s n\u2019est plus l\u00e0 depuis cinq minutes.",
    "%(name)s has left, perhaps to finish their ladder.": "%(name)s a quitt\u00e9 la page, peut-\u00eatre pour finir son \u00e9chelle.",
    "%(name)s has left.": "%(name)s a quitt\u00e9 la page.",
    "%(name)s has not moved yet.": "%(name)s n\u2019a pas encore jou\u00e9.",
    "%(name)s invites you to play": "%(name)s t\u2019invite \u00e0 jouer",
    "%(name)s is away.": "%(name)s n\u2019est plus l\u00e0.",
    "%(name)s is back.": "%(name)s est de retour.",
    "%(name)s last moved %(count)s day ago.": [
      "%(name)s a jou\u00e9 il y a %(count)s jour.",
      "%(name)s a jou\u00e9 il y a %(count)s jours."
    ],
    "%(name)s last moved %(count)s hour ago.": [
      "%(name)s a jou\u00e9 il y a %(count)s heure.",
      "%(name)s a jou\u00e9 il y a %(count)s heures."
    ],
    "%(name)s last moved %(count)s minute ago.": [
      "%(name)s a jou\u00e9 il y a %(count)s minute.",
      "%(name)s a jou\u00e9 il y a %(count)s minutes."
    ],
    "%(name)s last moved just now.": "%(name)s vient de jouer.",
    "%(name)s offers a tie.": "%(name)s propose l\u2019\u00e9galit\u00e9.",
    "%(name)s played %(word)s.": "%(name)s a jou\u00e9 %(word)s.",
    "%(name)s ran out of lives.": "%(name)s n\u2019a plus de vies.",
    "%(name)s ran out of time.": "%(name)s n\u2019a pas jou\u00e9 \u00e0 temps.",
    "%(name)s reached %(target)s after %(count)s step.": [
      "%(name)s a atteint %(target)s en %(count)s \u00e9tape.",
      "%(name)s a atteint %(target)s en %(count)s \u00e9tapes."
    ],
    "%(name)s resigned.": "%(name)s a abandonn\u00e9.",
    "%(name)s took back %(word)s.": "%(name)s a annul\u00e9 %(word)s.",
    "%(name)s was removed.": "Tu as retir\u00e9 %(name)s.",
    "%(name)s was still winning when the game ended.": "%(name)s avait encore de quoi gagner quand la partie s\u2019est arr\u00eat\u00e9e.",
    "%(name)s wins": "%(name)s a gagn\u00e9",
    "%(name)s wins this one.": "%(name)s l\u2019emporte cette fois.",
    "%(name)s would like a rematch.": "%(name)s propose une revanche.",
    "%(name)s's last chance was move %(number)s: %(word)s would have won.": "Pour %(name)s, la derni\u00e8re chance \u00e9tait au coup %(number)s\u00a0: %(word)s \u00e9tait gagnant.",
    "%(name)s's turn": "\u00c0 %(name)s",
    "%(name)s: %(count)s step, %(matched)s matching.": [
      "%(name)s\u00a0: %(count)s \u00e9tape, lettres bien plac\u00e9es\u00a0: %(matched)s.",
      "%(name)s\u00a0: %(count)s \u00e9tapes, lettres bien plac\u00e9es\u00a0: %(matched)s."
    ],
    "%(names)s wins!": [
      "%(names)s gagne\u00a0!",
      "%(names)s gagnent\u00a0!"
    ],
    "%(site)s with %(name)s": "%(site)s avec %(name)s",
    "%(start)s is one step from %(target)s, so the first move would win. Choose words further apart.": "%(start)s est \u00e0 une \u00e9tape du mot %(target)s\u00a0: le premier coup gagnerait. Choisis des mots plus \u00e9loign\u00e9s.",
    "%(start)s to %(target)s": "%(start)s vers %(target)s",
    "%(start)s to %(target)s in %(count)s step. Can you do it?": [
      "%(start)s vers %(target)s en %(count)s \u00e9tape. Tu tentes\u00a0?",
      "%(start)s vers %(target)s en %(count)s \u00e9tapes. Tu tentes\u00a0?"
    ],
    "%(winner)s beat %(loser)s on the ladder from %(start)s to %(target)s.": "%(winner)s a battu %(loser)s sur l\u2019\u00e9chelle qui relie %(start)s \u00e0 %(target)s.",
    "%(word)s is a word, and its %(fitting)s fits %(target)s. Tap the\u00a0%(letter)s.": "%(word)s est un mot, et son %(fitting)s est bien plac\u00e9 pour %(target)s. Touche le\u00a0%(letter)s.",
    "%(word)s is not one step from %(before)s.": "%(word)s n\u2019est pas \u00e0 une \u00e9tape du mot %(before)s.",
    "%(word)s is on the ladder already.": "%(word)s est d\u00e9j\u00e0 sur l\u2019\u00e9chelle.",
    "%(word)s is too long for this ladder.": "%(word)s est trop long pour cette \u00e9chelle.",
    "%(word)s, %(count)s player": [
      "%(word)s, %(count)s personne",
      "%(word)s, %(count)s personnes"
    ],
    "%(word)s, a mistake": "%(word)s, une erreur",
    "(you)": "(toi)",
    "A challenge": "Un d\u00e9fi",
    "A dead end: %(target)s cannot be reached from here. Undo to go back.": "Impasse\u00a0: impossible d\u2019atteindre %(target)s d\u2019ici. Annule pour revenir en arri\u00e8re.",
    "A form of \u201c%(base)s\u201d: %(meaning)s": "Forme du mot \u00ab\u00a0%(base)s\u00a0\u00bb\u00a0: %(meaning)s",
    "A mistake.": "Une erreur.",
    "A new ladder": "Nouvelle \u00e9chelle",
    "A new puzzle is ready.": "Une nouvelle \u00e9nigme t\u2019attend.",
    "A pack holds %(most)s ladders, and these would make %(total)s. Remove some, or make another pack.": "Un carnet contient %(most)s \u00e9chelles au plus, et cela en ferait %(total)s. Retires-en, ou cr\u00e9e un autre carnet.",
    "A rematch?": "Une revanche\u00a0?",
    "A shortest ladder": "Une des \u00e9chelles les plus courtes",
    "A tough one": "Pas facile, celle-l\u00e0",
    "A word has 2 to 12 letters, and nothing else.": "Un mot a de 2 \u00e0 12 lettres, et rien d\u2019autre.",
    "Accept the rematch": "Accepter la revanche",
    "Accept tie": "Accepter l\u2019\u00e9galit\u00e9",
    "Add a letter at the end.": "Ajoute une lettre \u00e0 la fin.",
    "Add a letter at the start.": "Ajoute une lettre au d\u00e9but.",
    "Add a letter between the %(before)s and the %(after)s.": "Ajoute une lettre entre le %(before)s et le %(after)s.",
    "Add a word after word %(number)s": "Ajouter un mot apr\u00e8s le mot %(number)s",
    "Add one letter": "Ajoute une lettre",
    "Add the chain": "Ajouter la cha\u00eene",
    "Add the pair": "Ajouter la paire",
    "All %(total)s of your words are on a ladder.": "Tes %(total)s mots sont tous sur une \u00e9chelle.",
    "Also %(place)s: %(names)s.": "Aussi \u00e0 la %(place)s place\u00a0: %(names)s.",
    "Answer the clue by changing one letter.": "R\u00e9ponds \u00e0 l\u2019indice en changeant une lettre.",
    "At par": "Score id\u00e9al",
    "At par!": "Score id\u00e9al\u00a0!",
    "At the start": "Au d\u00e9part",
    "Back to %(word)s.": "Retour \u00e0 %(word)s.",
    "Both players agreed to a tie.": "\u00c9galit\u00e9 d\u2019un commun accord.",
    "Both players ran out of time.": "Le temps est \u00e9coul\u00e9 des deux c\u00f4t\u00e9s.",
    "But a wait would cost your last life.": "Mais attendre te co\u00fbterait ta derni\u00e8re vie.",
    "Can you turn %(start)s into %(target)s, one letter at a time?": "Sauras-tu changer %(start)s en %(target)s, une lettre \u00e0 la fois\u00a0?",
    "Cancel the invitation": "Annuler l\u2019invitation",
    "Carry on with ladder %(number)s": "Continuer l\u2019\u00e9chelle %(number)s",
    "Change letter %(number)s.": "Change la lettre n\u00b0\u00a0%(number)s.",
    "Change one letter": "Change une lettre",
    "Change one letter a step. Type each word and press Enter.": "Change une lettre \u00e0 chaque \u00e9tape. Tape ton mot, puis Entr\u00e9e.",
    "Change one letter to answer each clue": "Change une lettre pour r\u00e9pondre \u00e0 chaque indice",
    "Change the eighth letter.": "Change la huiti\u00e8me lettre.",
    "Change the fifth letter.": "Change la cinqui\u00e8me lettre.",
    "Change the first letter.": "Change la premi\u00e8re lettre.",
    "Change the fourth letter.": "Change la quatri\u00e8me lettre.",
    "Change the second letter.": "Change la deuxi\u00e8me lettre.",
    "Change the seventh letter.": "Change la septi\u00e8me lettre.",
    "Change the sixth letter.": "Change la sixi\u00e8me lettre.",
    "Change the third letter.": "Change la troisi\u00e8me lettre.",
    "Close the room": "Fermer le salon",
    "Clue %(number)s of %(par)s": "Indice %(number)s sur %(par)s",
    "Clue for word %(number)s": "Indice du mot %(number)s",
    "Clue \u2013 %(clue)s": "Indice \u2013 %(clue)s",
    "Connected again.": "Connexion r\u00e9tablie.",
    "Connection lost. Reconnecting\u2026": "Connexion perdue. Reconnexion\u2026",
    "Could not copy": "Copie impossible",
    "Delete the pack": "Supprimer le carnet",
    "Delete these results": "Supprimer ces r\u00e9sultats",
    "Did not finish": "N\u2019a pas fini",
    "Did not play": "N\u2019a pas jou\u00e9",
    "Drop letter %(number)s, the %(letter)s.": "Enl\u00e8ve la lettre n\u00b0\u00a0%(number)s, le %(letter)s.",
    "Drop one letter": "Enl\u00e8ve une lettre",
    "Due %(date)s": "\u00c0 rendre\u00a0: %(date)s",
    "Easy bot": "Robot facile",
    "Edit %(name)s": "Modifier %(name)s",
    "End the game": "Arr\u00eater la partie",
    "End the homework": "Fermer le devoir",
    "End the round": "Terminer la manche",
    "Enqueue a copy for each of %(words)s.": "On ajoute \u00e0 la file une copie par mot\u00a0: %(words)s.",
    "Every clue answered": "Tu as trouv\u00e9 tous les mots",
    "Everyone has finished. End the round when you are ready.": "Tout le monde a fini. Termine la manche quand tu veux.",
    "Everyone has finished. Waiting for the host.": "Tout le monde a fini. On attend l\u2019h\u00f4te.",
    "Everyone's points go back to nothing, and any round under way ends. The results and reports are kept.": "Tout le monde repart de z\u00e9ro, et la manche en cours s\u2019arr\u00eate. Les r\u00e9sultats et les bilans sont conserv\u00e9s.",
    "Final standings": "Classement final",
    "Finish yours to see everyone's routes.": "Termine ton \u00e9chelle pour voir les chemins des autres.",
    "Flawless!": "Sans faute\u00a0!",
    "Games won": "Parties gagn\u00e9es",
    "Gave up": "Abandon",
    "Get closer, and %(name)s can play %(target)s.": "Si tu te rapproches, %(name)s pourra jouer %(target)s.",
    "Go to the rematch": "Aller \u00e0 la revanche",
    "Good try! %(word)s is a word, but does not fit the clue.": "Bien tent\u00e9\u00a0! %(word)s existe, mais ne r\u00e9pond pas \u00e0 l\u2019indice.",
    "Hand over the room": "Confier le salon",
    "Hard bot": "Robot difficile",
    "Hint": "Aide",
    "Homework": "Devoir",
    "Installed. You will find it among your apps.": "C\u2019est install\u00e9\u00a0! Tu trouveras le jeu parmi tes applis.",
    "Invite a friend": "Invite quelqu\u2019un",
    "It can be done in %(count)s step.": [
      "C\u2019est faisable en %(count)s \u00e9tape.",
      "C\u2019est faisable en %(count)s \u00e9tapes."
    ],
    "It is in the word list, but we have no meaning for it.": "Ce mot est dans la liste, mais nous n\u2019avons pas sa d\u00e9finition.",
    "It is kept on this device.": "Tout est gard\u00e9 sur cet appareil.",
    "It was cancelled, or nobody joined within 30 days.": "Elle a \u00e9t\u00e9 annul\u00e9e, ou personne ne l\u2019a accept\u00e9e dans les 30 jours.",
    "It's a tie": "\u00c9galit\u00e9",
    "Its link will no longer start a game.": "Son lien ne lancera plus de partie.",
    "Its link will stop working. This cannot be undone.": "Son lien ne marchera plus. C\u2019est d\u00e9finitif.",
    "Its top word is the target, so this is a shortest ladder. The search stops at the first that it finds. The one above is just as short, and is shown because its words are commoner.": "Le mot du dessus est le mot d\u2019arriv\u00e9e\u00a0: voil\u00e0 une des \u00e9chelles les plus courtes. La recherche s\u2019arr\u00eate \u00e0 la premi\u00e8re trouv\u00e9e. Celle affich\u00e9e plus haut est aussi courte, avec des mots plus courants.",
    "Its top word is the target, so this is the ladder.": "Le mot du dessus est le mot d\u2019arriv\u00e9e\u00a0: voil\u00e0 l\u2019\u00e9chelle.",
    "Ladder %(number)s of %(total)s": "\u00c9chelle %(number)s sur %(total)s",
    "Last week: %(name)s won with %(count)s point.": [
      "La semaine derni\u00e8re, %(name)s a gagn\u00e9 avec %(count)s point.",
      "La semaine derni\u00e8re, %(name)s a gagn\u00e9 avec %(count)s points."
    ],
    "Last week: %(names)s won with %(count)s point each.": [
      "La semaine derni\u00e8re, %(names)s ont gagn\u00e9 ex \u00e6quo avec %(count)s point.",
      "La semaine derni\u00e8re, %(names)s ont gagn\u00e9 ex \u00e6quo avec %(count)s points."
    ],
    "Leave the room": "Quitter le salon",
    "Let back in": "R\u00e9admettre",
    "Live lesson": "Le\u00e7on en direct",
    "Longer ways have square corners.": "Les chemins plus longs ont des coins carr\u00e9s.",
    "Looking it up\u2026": "Recherche\u2026",
    "Make ladders": "Cr\u00e9er les \u00e9chelles",
    "Map of the routes": "Carte des chemins",
    "Meaning of %(word)s": "Sens du mot %(word)s",
    "Medium bot": "Robot moyen",
    "Mend this ladder first, or remove it.": "R\u00e9pare d\u2019abord cette \u00e9chelle, ou retire-la.",
    "Move this ladder down": "Descendre cette \u00e9chelle",
    "Move this ladder up": "Monter cette \u00e9chelle",
    "Move word %(number)s down": "Descendre le mot %(number)s",
    "Move word %(number)s up": "Monter le mot %(number)s",
    "My ladders": "Mes \u00e9chelles",
    "My worksheets": "Mes fiches",
    "New here? Turn %(word)s into %(target)s. Tap the\u00a0%(letter)s.": "Tu d\u00e9butes\u00a0? Change %(word)s en %(target)s. Touche le\u00a0%(letter)s.",
    "New here? Turn %(word)s into %(target)s. Type %(next)s, then Enter.": "Tu d\u00e9butes\u00a0? Change %(word)s en %(target)s. Tape %(next)s, puis Entr\u00e9e.",
    "Next clue: %(clue)s": "Indice suivant\u00a0: %(clue)s",
    "Next puzzle in %(hours)s h %(minutes)s min": "Prochaine \u00e9nigme dans %(hours)s\u00a0h %(minutes)s\u00a0min",
    "Next puzzle in %(minutes)s min": "Prochaine \u00e9nigme dans %(minutes)s\u00a0min",
    "No ladder leads from %(word)s to %(target)s any more.": "Plus aucune \u00e9chelle ne relie %(word)s \u00e0 %(target)s.",
    "No points this time": "Pas de points cette fois",
    "No result": "Sans r\u00e9sultat",
    "No unseen word is one letter away.": "Aucun mot nouveau \u00e0 une lettre d\u2019\u00e9cart.",
    "No unused word is one letter from %(word)s.": "Il ne reste aucun mot \u00e0 une lettre du mot %(word)s.",
    "Nobody can go on with it, unless you reopen it. Its report is kept.": "Personne ne pourra le continuer, sauf si tu le rouvres. Son bilan est conserv\u00e9.",
    "Nobody else is in it, so it will be deleted, with its results.": "Il n\u2019y a personne d\u2019autre\u00a0: il sera donc supprim\u00e9, avec ses r\u00e9sultats.",
    "Nobody is here yet": "Il n\u2019y a encore personne",
    "Nobody wins it.": "Personne ne gagne.",
    "Not quite. Add just one letter to %(word)s.": "Pas tout \u00e0 fait. Ajoute une seule lettre \u00e0 %(word)s.",
    "Not quite. Change just one letter of %(word)s.": "Pas tout \u00e0 fait. Change une seule lettre du mot %(word)s.",
    "Not quite. Drop just one letter from %(word)s.": "Pas tout \u00e0 fait. Enl\u00e8ve une seule lettre \u00e0 %(word)s.",
    "Not quite. We don't know %(word)s. Try another letter.": "Pas tout \u00e0 fait. Nous ne connaissons pas %(word)s. Essaie une autre lettre.",
    "Not saved.": "Non enregistr\u00e9.",
    "Nothing to save yet": "Rien \u00e0 enregistrer pour l\u2019instant",
    "Notifications are not reaching this device.": "Les notifications n\u2019arrivent pas sur cet appareil.",
    "Now press %(letter)s.": "Maintenant, appuie sur %(letter)s.",
    "Numbers show how many went that way.": "Les nombres indiquent combien de personnes sont pass\u00e9es par l\u00e0.",
    "Off for this device.": "D\u00e9sactiv\u00e9es sur cet appareil.",
    "Offer a tie": "Proposer l\u2019\u00e9galit\u00e9",
    "On for this device, with a reminder at %(time)s.": "Activ\u00e9es sur cet appareil, avec un rappel \u00e0 %(time)s.",
    "On for this device.": "Activ\u00e9es sur cet appareil.",
    "One letter changed, and it fits %(target)s. Now type %(next)s.": "Une lettre a chang\u00e9, et elle est bien plac\u00e9e pour %(target)s. Tape maintenant %(next)s.",
    "One more step. Tap the\u00a0%(letter)s.": "Encore une \u00e9tape. Touche le\u00a0%(letter)s.",
    "One more step: type %(target)s.": "Encore une \u00e9tape\u00a0: tape %(target)s.",
    "One over par": "Une \u00e9tape de plus que l\u2019id\u00e9al",
    "One player left, and the other ended the game.": "Une personne a quitt\u00e9 la partie, et l\u2019autre y a mis fin.",
    "Or spend a life to wait, with a word that is no closer.": "Ou paie une vie pour attendre, avec un mot qui ne rapproche pas.",
    "Or spend a life to wait, with a word that is no closer: you have more to spend.": "Ou paie une vie pour attendre, avec un mot qui ne rapproche pas\u00a0: tu en as plus que l\u2019autre.",
    "Or spend a \u2665 to wait, with a word that is no closer.": "Ou paie un \u2665 pour attendre, avec un mot qui ne rapproche pas.",
    "Or spend a \u2665 to wait, with a word that is no closer: you have more to spend.": "Ou paie un \u2665 pour attendre, avec un mot qui ne rapproche pas\u00a0: tu en as plus que l\u2019autre.",
    "Our class": "Notre classe",
    "Out of time": "Temps \u00e9coul\u00e9",
    "Par %(par)s": "Id\u00e9al\u00a0: %(par)s",
    "Par %(par)s (%(everyday_par)s in everyday words)": "Id\u00e9al\u00a0: %(par)s (%(everyday_par)s en mots courants)",
    "Paste or type some words first.": "Colle ou tape d\u2019abord quelques mots.",
    "Play too, to see the routes.": "Joue aussi pour voir les chemins.",
    "Players find their own way. The shortest takes %(count)s step.": [
      "Le chemin est libre. Le plus court fait %(count)s \u00e9tape.",
      "Le chemin est libre. Le plus court fait %(count)s \u00e9tapes."
    ],
    "Playing needs cookies. Allow them for this site, and reload the page.": "Il faut des cookies pour jouer. Autorise-les pour ce site, puis recharge la page.",
    "Push %(start)s onto a stack, and enqueue it.": "On met %(start)s sur une pile, et la pile dans la file.",
    "Put between them:": "\u00c0 glisser entre les deux\u00a0:",
    "Quick match": "Partie rapide",
    "Rated %(mode)s": "%(mode)s, partie class\u00e9e",
    "Rematch": "Revanche",
    "Rematch offered": "Revanche propos\u00e9e",
    "Remove this ladder": "Retirer cette \u00e9chelle",
    "Remove word %(number)s": "Retirer le mot %(number)s",
    "Round %(number)s": "Manche %(number)s",
    "Save": "Enregistrer",
    "Secret until the start": "Secret jusqu\u2019au d\u00e9part",
    "Send the link. Your friends' results will appear here.": "Envoie le lien. Les r\u00e9sultats de tes proches appara\u00eetront ici.",
    "Send them the link: it leads back to this game.": "Envoie-lui le lien\u00a0: il ram\u00e8ne \u00e0 cette partie.",
    "Send this link. The game begins when they join.": "Envoie ce lien. La partie commence d\u00e8s que l\u2019autre la rejoint.",
    "Set its words, and write clues": "Fixer ses mots et \u00e9crire les indices",
    "Share the code or the link, then start a round. Latecomers can join at any time.": "Partage le code ou le lien, puis lance une manche. Les retardataires peuvent entrer \u00e0 tout moment.",
    "Shortest ladder: %(count)s step (%(words)s words)": [
      "\u00c9chelle la plus courte\u00a0: %(count)s \u00e9tape (%(words)s mots)",
      "\u00c9chelle la plus courte\u00a0: %(count)s \u00e9tapes (%(words)s mots)"
    ],
    "Shortest ladder: %(count)s step, or %(everyday_par)s in everyday words": [
      "\u00c9chelle la plus courte\u00a0: %(count)s \u00e9tape, ou %(everyday_par)s en mots courants",
      "\u00c9chelle la plus courte\u00a0: %(count)s \u00e9tapes, ou %(everyday_par)s en mots courants"
    ],
    "Show all %(total)s": "Voir les %(total)s",
    "Show word": "Voir le mot",
    "Solved!": "Trouv\u00e9\u00a0!",
    "Someone in this room has that name. If it is you, type your pass below. If not, add an initial.": "Quelqu\u2019un porte d\u00e9j\u00e0 ce nom dans ce salon. Si c\u2019est toi, tape ton code perso ci-dessous. Sinon, ajoute une initiale.",
    "Standings": "Classement",
    "Start ladder %(number)s of %(total)s": "Lancer l\u2019\u00e9chelle %(number)s sur %(total)s",
    "Start round %(number)s": "Lancer la manche %(number)s",
    "Start the next round, or finish with the podium.": "Lance la manche suivante, ou termine par le podium.",
    "Start the scores afresh": "Remettre les scores \u00e0 z\u00e9ro",
    "Step %(number)s: dequeue %(stack)s.": "\u00c9tape %(number)s\u00a0: on sort %(stack)s de la file.",
    "Steps left: %(numbers)s": "\u00c9tapes restantes\u00a0: %(numbers)s",
    "Stretch": "\u00c9lastique",
    "Stretch: a step may also add or drop a letter": "\u00c9lastique\u00a0: on peut aussi ajouter ou enlever une lettre",
    "Stretch: change, add or drop one letter a step.": "\u00c9lastique\u00a0: change, ajoute ou enl\u00e8ve une lettre \u00e0 chaque \u00e9tape.",
    "Suggest it": "Le proposer",
    "That ends your climb in this round.": "Cette manche s\u2019arr\u00eatera l\u00e0 pour toi.",
    "That needs a rare word.": "Il passe par un mot rare.",
    "That's a word ladder! Now climb the one here.": "Voil\u00e0 une \u00e9chelle de mots\u00a0! \u00c0 toi de grimper celle-ci.",
    "The answers": "Les r\u00e9ponses",
    "The edge changes hands in a rematch.": "\u00c0 la revanche, l\u2019avantage change de camp.",
    "The first round will appear here when the host starts it.": "La premi\u00e8re manche appara\u00eetra ici d\u00e8s que l\u2019h\u00f4te la lancera.",
    "The game has begun": "La partie a commenc\u00e9",
    "The game has begun: %(start)s to %(target)s.": "La partie commence\u00a0: %(start)s vers %(target)s.",
    "The game is over": "La partie est finie",
    "The next round will appear here.": "La prochaine manche appara\u00eetra ici.",
    "The offer of a tie is off.": "La proposition d\u2019\u00e9galit\u00e9 ne tient plus.",
    "The others are still climbing.": "Les autres grimpent encore.",
    "The others keep the table, with no host. To give it one, press Edit beside a member first.": "Les autres gardent la ligue, sans h\u00f4te. Pour d\u00e9signer quelqu\u2019un, appuie d\u2019abord sur Modifier \u00e0 c\u00f4t\u00e9 de son nom.",
    "The puzzle was replaced before you began. This is the new one.": "L\u2019\u00e9nigme a \u00e9t\u00e9 remplac\u00e9e avant que tu commences. Voici la nouvelle.",
    "The queue holds %(count)s stack, front first": [
      "La file contient %(count)s pile, en partant de la t\u00eate",
      "La file contient %(count)s piles, en partant de la t\u00eate"
    ],
    "The race is on": "C\u2019est parti\u00a0!",
    "The rematch has begun": "La revanche a commenc\u00e9",
    "The rematch starts if they come back and accept.": "La revanche commencera si l\u2019autre revient et accepte.",
    "The room and everyone's results in it are deleted for good. Download the results first if you want to keep them.": "Le salon et tous ses r\u00e9sultats seront supprim\u00e9s pour de bon. T\u00e9l\u00e9charge d\u2019abord les r\u00e9sultats si tu veux les garder.",
    "The round is over": "La manche est finie",
    "The round is under way": "La manche est en cours",
    "The routes are kept back, since they would give away today's puzzle or a round that you have yet to finish.": "Les chemins restent cach\u00e9s\u00a0: ils d\u00e9voileraient l\u2019\u00e9nigme du jour ou une manche que tu n\u2019as pas finie.",
    "The routes taken": "Les chemins suivis",
    "The scores are hidden": "Les scores sont masqu\u00e9s",
    "The search goes on, but this replay stops here.": "La recherche continue, mais la d\u00e9monstration s\u2019arr\u00eate ici.",
    "The site cannot be reached. Check your connection and try again.": "Le site ne r\u00e9pond pas. V\u00e9rifie ta connexion et r\u00e9essaie.",
    "The site is busy. Trying again shortly\u2026": "Le site est tr\u00e8s occup\u00e9. Nouvel essai dans un instant\u2026",
    "The start": "Le d\u00e9part",
    "The turning point.": "Le tournant de la partie.",
    "Their turn": "\u00c0 l\u2019autre",
    "There are no words in that file.": "Ce fichier ne contient aucun mot.",
    "There is no puzzle today": "Pas d\u2019\u00e9nigme aujourd\u2019hui",
    "There was no move with which %(name)s could have forced a win.": "Aucun coup n\u2019assurait la victoire \u00e0 %(name)s.",
    "There was no move with which you could have forced a win.": "Aucun coup ne t\u2019assurait la victoire.",
    "These fit:": "Mots possibles\u00a0:",
    "They are @%(account)s.": "Son compte\u00a0: @%(account)s.",
    "They are playing as a guest.": "Cette personne joue sans compte.",
    "They move first.": "Ce n\u2019est pas toi qui commences.",
    "This invitation has ended": "Cette invitation n\u2019est plus valable",
    "This is not in our word list. That is fine if you mean it.": "Ce mot n\u2019est pas dans notre liste. Si c\u2019est voulu, pas de souci.",
    "This is now yesterday's puzzle, so it won't add to your streak.": "C\u2019est maintenant l\u2019\u00e9nigme d\u2019hier\u00a0: elle ne comptera pas pour ta s\u00e9rie.",
    "This ladder would give away today's puzzle, so it is secret until tomorrow.": "Cette \u00e9chelle d\u00e9voilerait l\u2019\u00e9nigme du jour\u00a0: elle reste secr\u00e8te jusqu\u2019\u00e0 demain.",
    "This puzzle's length gave %(name)s the edge.": "La longueur de cette \u00e9nigme donnait l\u2019avantage \u00e0 %(name)s.",
    "This puzzle's length gave you the edge.": "La longueur de cette \u00e9nigme te donnait l\u2019avantage.",
    "This report is deleted for good, with everyone's results, wrong tries and points in it. Only each pupil can still open their own finished ladders.": "Ce bilan sera supprim\u00e9 pour de bon, avec les r\u00e9sultats, les erreurs et les points de tout le monde. Chaque \u00e9l\u00e8ve gardera seulement l\u2019acc\u00e8s \u00e0 ses propres \u00e9chelles termin\u00e9es.",
    "This site's word list is too small to pick a puzzle from.": "La liste de mots de ce site est trop courte pour en tirer une \u00e9nigme.",
    "This week": "Cette semaine",
    "Three over par": "Trois \u00e9tapes de plus que l\u2019id\u00e9al",
    "To hand the room over instead, press Edit beside a member.": "Si tu pr\u00e9f\u00e8res confier le salon \u00e0 quelqu\u2019un, appuie sur Modifier \u00e0 c\u00f4t\u00e9 de son nom.",
    "Today's puzzle is waiting": "L\u2019\u00e9nigme du jour t\u2019attend",
    "Too late: the ladder had just moved to %(word)s.": "Trop tard\u00a0: l\u2019\u00e9chelle venait de passer \u00e0 %(word)s.",
    "Tricky: %(words)s": "Difficult\u00e9s\u00a0: %(words)s",
    "Try %(word)s.": "Essaie %(word)s.",
    "Turn on": "Activer",
    "Turning point": "Tournant",
    "Two over par": "Deux \u00e9tapes de plus que l\u2019id\u00e9al",
    "Type a word.": "Tape un mot.",
    "Type the chain's words first.": "Tape d\u2019abord les mots de la cha\u00eene.",
    "Waiting for %(name)s to accept.": "%(name)s n\u2019a pas encore accept\u00e9.",
    "Waiting for %(name)s to open the game, since time counts from the moment you join.": "%(name)s doit d\u2019abord ouvrir la partie, car le chrono d\u00e9marre d\u00e8s que tu la rejoins.",
    "Waiting for a player": "On attend quelqu\u2019un",
    "Watch the rematch": "Regarder la revanche",
    "We found no ladder for %(words)s.": "Nous n\u2019avons pas trouv\u00e9 d\u2019\u00e9chelle pour %(words)s.",
    "We found no move with which %(name)s could have forced a win.": "Nous n\u2019avons trouv\u00e9 aucun coup qui assurait la victoire \u00e0 %(name)s.",
    "We found no move with which you could have forced a win.": "Nous n\u2019avons trouv\u00e9 aucun coup qui t\u2019assurait la victoire.",
    "We took %(headings)s for a heading.": [
      "Nous avons pris %(headings)s pour un titre.",
      "Nous avons pris %(headings)s pour des titres."
    ],
    "Well done, %(name)s!": "Bravo, %(name)s\u00a0!",
    "Well played": "Bien jou\u00e9",
    "Well played, everyone!": "Bravo \u00e0 tout le monde\u00a0!",
    "Who played": "Qui a jou\u00e9",
    "Withdraw tie": "Retirer l\u2019offre",
    "Word %(number)s": "Mot %(number)s",
    "You are %(place)s of %(total)s.": "Tu es \u00e0 la %(place)s place sur %(total)s.",
    "You are its last member. If its host has left too, it will be deleted.": "Il ne reste que toi. Si l\u2019h\u00f4te a aussi quitt\u00e9 le salon, il sera supprim\u00e9.",
    "You are joint %(place)s of %(total)s.": "Tu partages la %(place)s place sur %(total)s.",
    "You are no longer in the queue.": "Tu n\u2019es plus dans la file d\u2019attente.",
    "You are watching this game.": "Tu regardes cette partie.",
    "You beat %(name)s!": "Tu as battu %(name)s\u00a0!",
    "You both start at the same moment.": "Vous partez en m\u00eame temps.",
    "You can come back by its link, unless it is locked.": "Tu pourras revenir par son lien, sauf s\u2019il est verrouill\u00e9.",
    "You can no longer change this pack.": "Tu ne peux plus modifier ce carnet.",
    "You could still have won, by playing %(word)s.": "Tu pouvais encore gagner en jouant %(word)s.",
    "You did it in %(count)s step": [
      "Tu as r\u00e9ussi en %(count)s \u00e9tape",
      "Tu as r\u00e9ussi en %(count)s \u00e9tapes"
    ],
    "You had more lives left.": "Il te restait plus de vies qu\u2019\u00e0 ton adversaire.",
    "You have %(count)s point in all.": [
      "Tu as %(count)s point en tout.",
      "Tu as %(count)s points en tout."
    ],
    "You have %(count)s point this week.": [
      "Tu as %(count)s point cette semaine.",
      "Tu as %(count)s points cette semaine."
    ],
    "You have offered a tie.": "Tu as propos\u00e9 l\u2019\u00e9galit\u00e9.",
    "You have used %(word)s already. Try another letter.": "Tu as d\u00e9j\u00e0 jou\u00e9 %(word)s. Essaie une autre lettre.",
    "You made it!": "Tu as r\u00e9ussi\u00a0!",
    "You matched %(name)s.": "\u00c9galit\u00e9 avec %(name)s.",
    "You move first.": "C\u2019est toi qui commences.",
    "You played %(word)s.": "Tu as jou\u00e9 %(word)s.",
    "You ran out of lives.": "Tu n\u2019as plus de vies.",
    "You ran out of time.": "Ton temps est \u00e9coul\u00e9.",
    "You reached %(target)s after %(count)s step.": [
      "Tu as atteint %(target)s en %(count)s \u00e9tape.",
      "Tu as atteint %(target)s en %(count)s \u00e9tapes."
    ],
    "You resigned.": "Tu as abandonn\u00e9.",
    "You see the words once the round is over.": "Tu verras les mots \u00e0 la fin de la manche.",
    "You stay as a member.": "Tu restes membre.",
    "You took back %(word)s.": "Tu as annul\u00e9 %(word)s.",
    "You were still winning when the game ended.": "La victoire \u00e9tait encore \u00e0 ta port\u00e9e quand la partie s\u2019est arr\u00eat\u00e9e.",
    "You will no longer be in the room.": "Tu ne feras plus partie du salon.",
    "You win!": "Tu as gagn\u00e9\u00a0!",
    "You're in, %(name)s": "Bienvenue, %(name)s",
    "Your browser could not reach its push service. A private window has none.": "Ton navigateur n\u2019a pas pu joindre son service de notifications. Il n\u2019y en a pas en navigation priv\u00e9e.",
    "Your browser has not allowed notifications from this site.": "Ton navigateur n\u2019a pas autoris\u00e9 les notifications de ce site.",
    "Your first result stands": "C\u2019est ton premier r\u00e9sultat qui compte",
    "Your friends keep the challenge, without your result.": "Les autres gardent le d\u00e9fi, sans ton r\u00e9sultat.",
    "Your game is in the lobby while this page is open.": "Ta partie reste dans le hall tant que cette page est ouverte.",
    "Your homework is finished, and your teacher can see it.": "Ton devoir est fini et envoy\u00e9.",
    "Your last chance was move %(number)s: %(word)s would have won.": "Ta derni\u00e8re chance \u00e9tait au coup %(number)s\u00a0: %(word)s t\u2019aurait fait gagner.",
    "Your move!": "\u00c0 toi de jouer\u00a0!",
    "Your room is ready": "Ton salon est pr\u00eat",
    "Your turn": "\u00c0 toi",
    "Your turn.": "\u00c0 toi de jouer.",
    "Your word is on a ladder.": "Ton mot est sur une \u00e9chelle.",
    "Your word, after %(word)s, towards %(target)s": "Ton mot, apr\u00e8s %(word)s, vers %(target)s",
    "Your words differ in length, so this is a Stretch puzzle.": "Tes mots n\u2019ont pas la m\u00eame longueur\u00a0: c\u2019est donc une \u00e9nigme \u00c9lastique.",
    "a better word\u0004Better:": "Mieux\u00a0:",
    "a daily puzzle's number\u0004Daily %(number)s": "\u00c9nigme n\u00b0\u00a0%(number)s",
    "a gap in a clue, read aloud\u0004blank": "mot manquant",
    "a ladder's first word\u0004From": "De",
    "a ladder's first word\u0004Start": "D\u00e9part",
    "a ladder's last word\u0004Target": "Arriv\u00e9e",
    "a ladder's last word\u0004To": "\u00c0",
    "a member from a room\u0004Remove": "Exclure",
    "a member of a room\u0004Edit": "Modifier",
    "begin the homework\u0004Start": "Commencer",
    "beside a move\u0004closer": "plus pr\u00e8s",
    "beside a move that cost a life\u0004waited": "attente",
    "beside a move that cost no life\u0004free": "gratuit",
    "close a panel\u0004Close": "Fermer",
    "family game": "partie familiale",
    "has not begun the round\u0004Not yet": "Pas encore",
    "homework\u0004Reopen": "Rouvrir",
    "kept on this device until a ladder is whole": "gard\u00e9 sur cet appareil en attendant une \u00e9chelle compl\u00e8te",
    "kept on this device, and saved once the site can be reached": "gard\u00e9 sur cet appareil, et enregistr\u00e9 d\u00e8s que le site r\u00e9pondra",
    "key\u0004Delete": "\u232b",
    "key\u0004Enter": "Entr\u00e9e",
    "listed for everyone": "visible par tout le monde",
    "needs mending": "\u00e0 r\u00e9parer",
    "no hints": "sans aide",
    "no route": "sans issue",
    "not rated": "non class\u00e9e",
    "of a game in the lobby\u0004Yours": "Ta partie",
    "of a ladder\u0004Not done": "Pas faite",
    "of a ladder\u0004To do": "\u00c0 faire",
    "of a ladder\u0004\u2713 Done": "\u2713 Faite",
    "of a member\u0004Removed": "Hors du salon",
    "of a move\u0004Undone.": "Coup annul\u00e9.",
    "of a pack\u0004saved": "enregistr\u00e9",
    "of a player\u0004Away": "Pas l\u00e0",
    "of a player\u0004Guest": "Sans compte",
    "of a puzzle\u0004Solved": "R\u00e9solue",
    "of homework\u0004It has closed": "Ferm\u00e9",
    "only people with the link": "seulement avec le lien",
    "ordinal: few\u0004%(rank)srd": "%(rank)se",
    "ordinal: one\u0004%(rank)sst": "%(rank)sre",
    "ordinal: other\u0004%(rank)sth": "%(rank)se",
    "ordinal: two\u0004%(rank)snd": "%(rank)se",
    "par %(par)s": "id\u00e9al\u00a0: %(par)s",
    "replay the search\u0004Pause": "Pause",
    "replay the search\u0004Run": "Lancer",
    "saved, but for what is marked, which is kept on this device": "enregistr\u00e9, sauf ce qui est signal\u00e9, gard\u00e9 sur cet appareil",
    "saving\u2026": "enregistrement\u2026",
    "skip the lesson\u0004Skip": "Passer",
    "the reader's seat\u0004You": "Toi",
    "the step after %(word)s (%(members)s)": "l\u2019\u00e9tape apr\u00e8s %(word)s (%(members)s)",
    "to the clipboard\u0004Copied": "Copi\u00e9",
    "with clues": "avec indices",
    "\u201c%(text)s\u201d": "\u00ab\u00a0%(text)s\u00a0\u00bb",
    "\u2713 %(count)s step": [
      "\u2713 %(count)s \u00e9tape",
      "\u2713 %(count)s \u00e9tapes"
    ],
    "\u2713 All done": "\u2713 Tout est fait"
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
    "DATETIME_FORMAT": "j F Y H:i",
    "DATETIME_INPUT_FORMATS": [
      "%d/%m/%Y %H:%M:%S",
      "%d/%m/%Y %H:%M:%S.%f",
      "%d/%m/%Y %H:%M",
      "%Y-%m-%d %H:%M:%S",
      "%Y-%m-%d %H:%M:%S.%f",
      "%Y-%m-%d %H:%M",
      "%Y-%m-%d"
    ],
    "DATE_FORMAT": "j F Y",
    "DATE_INPUT_FORMATS": [
      "%d/%m/%Y",
      "%d/%m/%y",
      "%Y-%m-%d"
    ],
    "DECIMAL_SEPARATOR": ",",
    "FIRST_DAY_OF_WEEK": 1,
    "MONTH_DAY_FORMAT": "j F",
    "NUMBER_GROUPING": 3,
    "SHORT_DATETIME_FORMAT": "d/m/Y H:i",
    "SHORT_DATE_FORMAT": "d/m/Y",
    "THOUSAND_SEPARATOR": "\u00a0",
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

