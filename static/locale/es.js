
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
    "%(action)s?": "\u00bf%(action)s?",
    "%(begun)s of %(count)s ladder begun": [
      "%(begun)s de %(count)s escalera empezada",
      "%(begun)s de %(count)s escaleras empezadas"
    ],
    "%(count)s found it tricky": [
      "Le cost\u00f3 a %(count)s",
      "Les cost\u00f3 a %(count)s"
    ],
    "%(count)s has not finished, and will score nothing in it.": [
      "%(count)s persona no ha terminado y no sumar\u00e1 puntos en ella.",
      "%(count)s personas no han terminado y no sumar\u00e1n puntos en ella."
    ],
    "%(count)s here": [
      "%(count)s presente",
      "%(count)s presentes"
    ],
    "%(count)s hint": [
      "%(count)s ayuda",
      "%(count)s ayudas"
    ],
    "%(count)s hint used": [
      "%(count)s ayuda usada",
      "%(count)s ayudas usadas"
    ],
    "%(count)s ladder": [
      "%(count)s escalera",
      "%(count)s escaleras"
    ],
    "%(count)s ladder left": [
      "Queda %(count)s escalera",
      "Quedan %(count)s escaleras"
    ],
    "%(count)s ladder was added.": [
      "Se a\u00f1adi\u00f3 %(count)s escalera.",
      "Se a\u00f1adieron %(count)s escaleras."
    ],
    "%(count)s letter right": [
      "%(count)s letra bien",
      "%(count)s letras bien"
    ],
    "%(count)s life": [
      "%(count)s vida",
      "%(count)s vidas"
    ],
    "%(count)s more": [
      "%(count)s m\u00e1s",
      "%(count)s m\u00e1s"
    ],
    "%(count)s more player is not shown.": [
      "Hay %(count)s persona m\u00e1s que no aparece.",
      "Hay %(count)s personas m\u00e1s que no aparecen."
    ],
    "%(count)s of %(total)s done": [
      "Hecha: %(count)s de %(total)s",
      "Hechas: %(count)s de %(total)s"
    ],
    "%(count)s of %(total)s finished": [
      "Termin\u00f3 %(count)s de %(total)s",
      "Terminaron %(count)s de %(total)s"
    ],
    "%(count)s of %(total)s finished today": [
      "Hoy termin\u00f3 %(count)s de %(total)s",
      "Hoy terminaron %(count)s de %(total)s"
    ],
    "%(count)s of %(total)s played": [
      "Jug\u00f3 %(count)s de %(total)s",
      "Jugaron %(count)s de %(total)s"
    ],
    "%(count)s of %(total)s reached the target": [
      "%(count)s de %(total)s lleg\u00f3 a la meta",
      "%(count)s de %(total)s llegaron a la meta"
    ],
    "%(count)s of your %(total)s words is on a ladder.": [
      "%(count)s de tus %(total)s palabras tiene escalera.",
      "%(count)s de tus %(total)s palabras tienen escalera."
    ],
    "%(count)s other": [
      "%(count)s m\u00e1s",
      "%(count)s m\u00e1s"
    ],
    "%(count)s over par": [
      "%(count)s paso de m\u00e1s",
      "%(count)s pasos de m\u00e1s"
    ],
    "%(count)s player went another way.": [
      "%(count)s persona fue por otro camino.",
      "%(count)s personas fueron por otro camino."
    ],
    "%(count)s point": [
      "%(count)s punto",
      "%(count)s puntos"
    ],
    "%(count)s second left.": [
      "Queda %(count)s segundo.",
      "Quedan %(count)s segundos."
    ],
    "%(count)s shares first place!": [
      "\u00a1%(count)s comparte el primer puesto!",
      "\u00a1%(count)s comparten el primer puesto!"
    ],
    "%(count)s step": [
      "%(count)s paso",
      "%(count)s pasos"
    ],
    "%(count)s step so far": [
      "Lleva %(count)s paso",
      "Lleva %(count)s pasos"
    ],
    "%(count)s step to go": [
      "Falta %(count)s paso",
      "Faltan %(count)s pasos"
    ],
    "%(count)s step to go (%(shortcut)s by rare words)": [
      "Falta %(count)s paso (%(shortcut)s con palabras raras)",
      "Faltan %(count)s pasos (%(shortcut)s con palabras raras)"
    ],
    "%(count)s undo": [
      "%(count)s paso deshecho",
      "%(count)s pasos deshechos"
    ],
    "%(count)s win": [
      "%(count)s victoria",
      "%(count)s victorias"
    ],
    "%(count)s wrong try": [
      "%(count)s fallo",
      "%(count)s fallos"
    ],
    "%(file)s is too large: the limit is 180 KB. Copy its words, and paste them.": "%(file)s pesa demasiado: el l\u00edmite es de 180\u00a0KB. Copia sus palabras y p\u00e9galas.",
    "%(first)s and %(second)s played %(start)s to %(target)s, and nobody won.": "%(first)s contra %(second)s, de %(start)s a %(target)s: no gan\u00f3 nadie.",
    "%(mark)s to move": "Juega %(mark)s",
    "%(name)s becomes the host, and can download everyone's results.": "%(name)s pasar\u00e1 a dirigir la sala y podr\u00e1 descargar todos los resultados.",
    "%(name)s could still have won, by playing %(word)s.": "%(name)s a\u00fan pod\u00eda ganar jugando %(word)s.",
    "%(name)s had more lives left.": "A %(name)s le quedaban m\u00e1s vidas.",
    "%(name)s has been away for five minutes.": "%(name)s lleva cinco minutos ausente.",
    "%(name)s has left, perhaps to finish their ladder.": "%(name)s se fue, quiz\u00e1 a terminar su escalera.",
    "%(name)s has left.": "%(name)s se fue.",
    "%(name)s has not moved yet.": "%(name)s a\u00fan no ha jugado.",
    "%(name)s invites you to play": "%(name)s te invita a jugar",
    "%(name)s is away.": "%(name)s est\u00e1 ausente.",
    "%(name)s is back.": "%(name)s est\u00e1 de vuelta.",
    "%(name)s last moved %(count)s day ago.": [
      "%(name)s jug\u00f3 hace %(count)s d\u00eda.",
      "%(name)s jug\u00f3 hace %(count)s d\u00edas."
    ],
    "%(name)s last moved %(count)s hour ago.": [
      "%(name)s jug\u00f3 hace %(count)s hora.",
      "%(name)s jug\u00f3 hace %(count)s horas."
    ],
    "%(name)s last moved %(count)s minute ago.": [
      "%(name)s jug\u00f3 hace %(count)s minuto.",
      "%(name)s jug\u00f3 hace %(count)s minutos."
    ],
    "%(name)s last moved just now.": "%(name)s acaba de jugar.",
    "%(name)s offers a tie.": "%(name)s ofrece un empate.",
    "%(name)s played %(word)s.": "%(name)s jug\u00f3 %(word)s.",
    "%(name)s ran out of lives.": "%(name)s se qued\u00f3 sin vidas.",
    "%(name)s ran out of time.": "A %(name)s se le acab\u00f3 el tiempo.",
    "%(name)s reached %(target)s after %(count)s step.": [
      "%(name)s lleg\u00f3 a %(target)s en %(count)s paso.",
      "%(name)s lleg\u00f3 a %(target)s en %(count)s pasos."
    ],
    "%(name)s resigned.": "%(name)s abandon\u00f3.",
    "%(name)s took back %(word)s.": "%(name)s retir\u00f3 %(word)s.",
    "%(name)s was removed.": "Quitaste %(name)s.",
    "%(name)s was still winning when the game ended.": "%(name)s todav\u00eda iba ganando cuando termin\u00f3 la partida.",
    "%(name)s wins": "Gana %(name)s",
    "%(name)s wins this one.": "Esta vez gana %(name)s.",
    "%(name)s would like a rematch.": "%(name)s quiere la revancha.",
    "%(name)s's last chance was move %(number)s: %(word)s would have won.": "La \u00faltima oportunidad de %(name)s fue la jugada %(number)s: con %(word)s habr\u00eda ganado.",
    "%(name)s's turn": "Juega %(name)s",
    "%(name)s: %(count)s step, %(matched)s matching.": [
      "%(name)s: %(count)s paso; letras bien: %(matched)s.",
      "%(name)s: %(count)s pasos; letras bien: %(matched)s."
    ],
    "%(names)s wins!": [
      "\u00a1Gana %(names)s!",
      "\u00a1Ganan %(names)s!"
    ],
    "%(site)s with %(name)s": "%(site)s con %(name)s",
    "%(start)s is one step from %(target)s, so the first move would win. Choose words further apart.": "%(start)s est\u00e1 a un paso de %(target)s, as\u00ed que se ganar\u00eda con la primera jugada. Elige palabras m\u00e1s alejadas.",
    "%(start)s to %(target)s": "De %(start)s a %(target)s",
    "%(start)s to %(target)s in %(count)s step. Can you do it?": [
      "De %(start)s a %(target)s en %(count)s paso. \u00bfTe atreves?",
      "De %(start)s a %(target)s en %(count)s pasos. \u00bfTe atreves?"
    ],
    "%(winner)s beat %(loser)s on the ladder from %(start)s to %(target)s.": "%(winner)s venci\u00f3 a %(loser)s en la escalera de %(start)s a %(target)s.",
    "%(word)s is a word, and its %(fitting)s fits %(target)s. Tap the\u00a0%(letter)s.": "%(word)s existe, y su %(fitting)s tambi\u00e9n est\u00e1 en %(target)s. Toca la\u00a0%(letter)s.",
    "%(word)s is not one step from %(before)s.": "%(word)s no est\u00e1 a un paso de %(before)s.",
    "%(word)s is on the ladder already.": "%(word)s ya est\u00e1 en la escalera.",
    "%(word)s is too long for this ladder.": "%(word)s es demasiado larga para esta escalera.",
    "%(word)s, %(count)s player": [
      "%(word)s, %(count)s persona",
      "%(word)s, %(count)s personas"
    ],
    "%(word)s, a mistake": "%(word)s, un error",
    "(you)": "(t\u00fa)",
    "A challenge": "Un desaf\u00edo",
    "A dead end: %(target)s cannot be reached from here. Undo to go back.": "Callej\u00f3n sin salida: desde aqu\u00ed no se llega a %(target)s. Usa Deshacer para volver.",
    "A form of \u201c%(base)s\u201d: %(meaning)s": "Forma de \u00ab%(base)s\u00bb: %(meaning)s",
    "A mistake.": "Un error.",
    "A new ladder": "Escalera nueva",
    "A new puzzle is ready.": "Ya hay un reto nuevo.",
    "A pack holds %(most)s ladders, and these would make %(total)s. Remove some, or make another pack.": "En una colecci\u00f3n caben %(most)s escaleras, y con estas ser\u00edan %(total)s. Quita algunas o crea otra colecci\u00f3n.",
    "A rematch?": "\u00bfRevancha?",
    "A shortest ladder": "Una de las escaleras m\u00e1s cortas",
    "A tough one": "No era f\u00e1cil",
    "A word has 2 to 12 letters, and nothing else.": "Una palabra lleva de 2 a 12 letras, y nada m\u00e1s.",
    "Accept the rematch": "Aceptar la revancha",
    "Accept tie": "Aceptar empate",
    "Add a letter at the end.": "A\u00f1ade una letra al final.",
    "Add a letter at the start.": "A\u00f1ade una letra al principio.",
    "Add a letter between the %(before)s and the %(after)s.": "A\u00f1ade una letra entre la %(before)s y la %(after)s.",
    "Add a word after word %(number)s": "A\u00f1adir una palabra despu\u00e9s de la %(number)s",
    "Add one letter": "A\u00f1ade una letra",
    "Add the chain": "A\u00f1adir la cadena",
    "Add the pair": "A\u00f1adir la escalera",
    "All %(total)s of your words are on a ladder.": "Tus %(total)s palabras ya tienen escalera.",
    "Also %(place)s: %(names)s.": "Tambi\u00e9n en el puesto %(place)s: %(names)s.",
    "Answer the clue by changing one letter.": "Resuelve la pista cambiando una letra.",
    "At par": "En el m\u00ednimo",
    "At par!": "\u00a1En el m\u00ednimo!",
    "At the start": "En el inicio",
    "Back to %(word)s.": "De vuelta en %(word)s.",
    "Both players agreed to a tie.": "Empate de com\u00fan acuerdo.",
    "Both players ran out of time.": "Se acab\u00f3 el tiempo y nadie lleg\u00f3.",
    "But a wait would cost your last life.": "Pero esperar te costar\u00eda la \u00faltima vida.",
    "Can you turn %(start)s into %(target)s, one letter at a time?": "\u00bfPuedes convertir %(start)s en %(target)s, letra a letra?",
    "Cancel the invitation": "Cancelar la invitaci\u00f3n",
    "Carry on with ladder %(number)s": "Seguir con la escalera %(number)s",
    "Change letter %(number)s.": "Cambia la letra %(number)s.",
    "Change one letter": "Cambia una letra",
    "Change one letter a step. Type each word and press Enter.": "Cambia una letra en cada paso. Escribe la palabra y presiona Enter.",
    "Change one letter to answer each clue": "Cambia una letra para resolver cada pista",
    "Change the eighth letter.": "Cambia la octava letra.",
    "Change the fifth letter.": "Cambia la quinta letra.",
    "Change the first letter.": "Cambia la primera letra.",
    "Change the fourth letter.": "Cambia la cuarta letra.",
    "Change the second letter.": "Cambia la segunda letra.",
    "Change the seventh letter.": "Cambia la s\u00e9ptima letra.",
    "Change the sixth letter.": "Cambia la sexta letra.",
    "Change the third letter.": "Cambia la tercera letra.",
    "Close the room": "Cerrar la sala",
    "Clue %(number)s of %(par)s": "Pista %(number)s de %(par)s",
    "Clue for word %(number)s": "Pista de la palabra %(number)s",
    "Clue \u2013 %(clue)s": "Pista \u2013 %(clue)s",
    "Connected again.": "Volvi\u00f3 la conexi\u00f3n.",
    "Connection lost. Reconnecting\u2026": "Se perdi\u00f3 la conexi\u00f3n. Reconectando\u2026",
    "Could not copy": "No se pudo copiar",
    "Delete the pack": "Eliminar la colecci\u00f3n",
    "Delete these results": "Eliminar estos resultados",
    "Did not finish": "No termin\u00f3",
    "Did not play": "No jug\u00f3",
    "Drop letter %(number)s, the %(letter)s.": "Quita la letra %(number)s, la %(letter)s.",
    "Drop one letter": "Quita una letra",
    "Due %(date)s": "Entrega: %(date)s",
    "Easy bot": "Bot f\u00e1cil",
    "Edit %(name)s": "Editar los datos de %(name)s",
    "End the game": "Terminar la partida",
    "End the homework": "Cerrar la tarea",
    "End the round": "Terminar la ronda",
    "Enqueue a copy for each of %(words)s.": "Entra en la cola una copia por cada una de estas palabras: %(words)s.",
    "Every clue answered": "Todas las pistas resueltas",
    "Everyone has finished. End the round when you are ready.": "Ya termin\u00f3 todo el mundo. Cierra la ronda cuando quieras.",
    "Everyone has finished. Waiting for the host.": "Ya termin\u00f3 todo el mundo. Esperando a quien dirige la sala.",
    "Everyone's points go back to nothing, and any round under way ends. The results and reports are kept.": "Todo el mundo vuelve a cero puntos y, si hay una ronda en marcha, termina. Los resultados y los informes se conservan.",
    "Final standings": "Clasificaci\u00f3n final",
    "Finish yours to see everyone's routes.": "Termina tu escalera para ver todos los caminos.",
    "Flawless!": "\u00a1Perfecto!",
    "Games won": "Partidas ganadas",
    "Gave up": "Se rindi\u00f3",
    "Get closer, and %(name)s can play %(target)s.": "Si te acercas, %(name)s podr\u00e1 jugar %(target)s.",
    "Go to the rematch": "Ir a la revancha",
    "Good try! %(word)s is a word, but does not fit the clue.": "\u00a1Buen intento! %(word)s existe, pero no encaja con la pista.",
    "Hand over the room": "Ceder la sala",
    "Hard bot": "Bot dif\u00edcil",
    "Hint": "Ayuda",
    "Homework": "Tarea",
    "Installed. You will find it among your apps.": "\u00a1Listo! Lo encontrar\u00e1s entre tus aplicaciones.",
    "Invite a friend": "Invita a alguien",
    "It can be done in %(count)s step.": [
      "Se puede hacer en %(count)s paso.",
      "Se puede hacer en %(count)s pasos."
    ],
    "It is in the word list, but we have no meaning for it.": "Est\u00e1 en la lista de palabras, pero no tenemos su significado.",
    "It is kept on this device.": "Se queda en este dispositivo.",
    "It was cancelled, or nobody joined within 30 days.": "Se cancel\u00f3 o nadie se uni\u00f3 en 30 d\u00edas.",
    "It's a tie": "Empate",
    "Its link will no longer start a game.": "Su enlace ya no servir\u00e1 para empezar una partida.",
    "Its link will stop working. This cannot be undone.": "Su enlace dejar\u00e1 de funcionar. No se puede deshacer.",
    "Its top word is the target, so this is a shortest ladder. The search stops at the first that it finds. The one above is just as short, and is shown because its words are commoner.": "Su palabra de arriba es la meta, as\u00ed que no hay escalera m\u00e1s corta. La b\u00fasqueda se detiene en la primera que encuentra. La que ves m\u00e1s arriba es igual de corta, y la mostramos porque sus palabras son m\u00e1s comunes.",
    "Its top word is the target, so this is the ladder.": "Su palabra de arriba es la meta, as\u00ed que esta es la escalera.",
    "Ladder %(number)s of %(total)s": "Escalera %(number)s de %(total)s",
    "Last week: %(name)s won with %(count)s point.": [
      "La semana pasada gan\u00f3 %(name)s con %(count)s punto.",
      "La semana pasada gan\u00f3 %(name)s con %(count)s puntos."
    ],
    "Last week: %(names)s won with %(count)s point each.": [
      "La semana pasada ganaron %(names)s, con empate a %(count)s punto.",
      "La semana pasada ganaron %(names)s, con empate a %(count)s puntos."
    ],
    "Leave the room": "Salir de la sala",
    "Let back in": "Readmitir",
    "Live lesson": "Lecci\u00f3n en vivo",
    "Longer ways have square corners.": "Los caminos m\u00e1s largos tienen esquinas rectas.",
    "Looking it up\u2026": "Buscando\u2026",
    "Make ladders": "Crear escaleras",
    "Map of the routes": "Mapa de los caminos",
    "Meaning of %(word)s": "Significado de %(word)s",
    "Medium bot": "Bot medio",
    "Mend this ladder first, or remove it.": "Primero arregla esta escalera o qu\u00edtala.",
    "Move this ladder down": "Mover esta escalera hacia abajo",
    "Move this ladder up": "Mover esta escalera hacia arriba",
    "Move word %(number)s down": "Bajar la palabra %(number)s",
    "Move word %(number)s up": "Subir la palabra %(number)s",
    "My ladders": "Mis escaleras",
    "My worksheets": "Mis fichas",
    "New here? Turn %(word)s into %(target)s. Tap the\u00a0%(letter)s.": "\u00bfPrimera vez? Convierte %(word)s en %(target)s. Toca la\u00a0%(letter)s.",
    "New here? Turn %(word)s into %(target)s. Type %(next)s, then Enter.": "\u00bfPrimera vez? Convierte %(word)s en %(target)s. Escribe %(next)s y presiona Enter.",
    "Next clue: %(clue)s": "Siguiente pista: %(clue)s",
    "Next puzzle in %(hours)s h %(minutes)s min": "Pr\u00f3ximo reto en %(hours)s\u00a0h %(minutes)s\u00a0min",
    "Next puzzle in %(minutes)s min": "Pr\u00f3ximo reto en %(minutes)s\u00a0min",
    "No ladder leads from %(word)s to %(target)s any more.": "Ya no hay escalera que lleve de %(word)s a %(target)s.",
    "No points this time": "Esta vez, sin puntos",
    "No result": "Sin resultado",
    "No unseen word is one letter away.": "No hay palabras nuevas a una letra de distancia.",
    "No unused word is one letter from %(word)s.": "No queda ninguna palabra sin usar a una letra de %(word)s.",
    "Nobody can go on with it, unless you reopen it. Its report is kept.": "Nadie podr\u00e1 seguir con ella, salvo que la reabras. El informe se conserva.",
    "Nobody else is in it, so it will be deleted, with its results.": "No queda nadie m\u00e1s, as\u00ed que se eliminar\u00e1 con sus resultados.",
    "Nobody is here yet": "A\u00fan no hay nadie",
    "Nobody wins it.": "No gana nadie.",
    "Not quite. Add just one letter to %(word)s.": "Casi. A\u00f1ade solo una letra a %(word)s.",
    "Not quite. Change just one letter of %(word)s.": "Casi. Cambia solo una letra de %(word)s.",
    "Not quite. Drop just one letter from %(word)s.": "Casi. Quita solo una letra de %(word)s.",
    "Not quite. We don't know %(word)s. Try another letter.": "Casi. No conocemos %(word)s. Prueba con otra letra.",
    "Not saved.": "No se guard\u00f3.",
    "Nothing to save yet": "A\u00fan no hay nada que guardar",
    "Notifications are not reaching this device.": "Las notificaciones no llegan a este dispositivo.",
    "Now press %(letter)s.": "Ahora presiona la\u00a0%(letter)s.",
    "Numbers show how many went that way.": "Los n\u00fameros indican cu\u00e1nta gente pas\u00f3 por ah\u00ed.",
    "Off for this device.": "Desactivadas en este dispositivo.",
    "Offer a tie": "Ofrecer empate",
    "On for this device, with a reminder at %(time)s.": "Activadas en este dispositivo, con recordatorio (%(time)s).",
    "On for this device.": "Activadas en este dispositivo.",
    "One letter changed, and it fits %(target)s. Now type %(next)s.": "Cambiaste una letra, y esa ya est\u00e1 en %(target)s. Ahora escribe %(next)s.",
    "One more step. Tap the\u00a0%(letter)s.": "Un paso m\u00e1s. Toca la\u00a0%(letter)s.",
    "One more step: type %(target)s.": "Un paso m\u00e1s: escribe %(target)s.",
    "One over par": "Un paso de m\u00e1s",
    "One player left, and the other ended the game.": "Una persona se fue y la otra dio por terminada la partida.",
    "Or spend a life to wait, with a word that is no closer.": "O gasta una vida y espera, con una palabra que no te acerque.",
    "Or spend a life to wait, with a word that is no closer: you have more to spend.": "O gasta una vida y espera, con una palabra que no te acerque: te quedan m\u00e1s que a tu rival.",
    "Or spend a \u2665 to wait, with a word that is no closer.": "O gasta un \u2665 y espera, con una palabra que no te acerque.",
    "Or spend a \u2665 to wait, with a word that is no closer: you have more to spend.": "O gasta un \u2665 y espera, con una palabra que no te acerque: te quedan m\u00e1s que a tu rival.",
    "Our class": "Nuestra clase",
    "Out of time": "Se acab\u00f3 el tiempo",
    "Par %(par)s": "M\u00ednimo %(par)s",
    "Par %(par)s (%(everyday_par)s in everyday words)": "M\u00ednimo %(par)s (%(everyday_par)s con palabras comunes)",
    "Paste or type some words first.": "Primero pega o escribe algunas palabras.",
    "Play too, to see the routes.": "Juega t\u00fa tambi\u00e9n para ver los caminos.",
    "Players find their own way. The shortest takes %(count)s step.": [
      "Cada cual busca su camino. El m\u00e1s corto tiene %(count)s paso.",
      "Cada cual busca su camino. El m\u00e1s corto tiene %(count)s pasos."
    ],
    "Playing needs cookies. Allow them for this site, and reload the page.": "Para jugar hacen falta cookies. Perm\u00edtelas en este sitio y recarga la p\u00e1gina.",
    "Push %(start)s onto a stack, and enqueue it.": "Se pone %(start)s en una pila, y la pila en la cola.",
    "Put between them:": "Pon en medio:",
    "Quick match": "Partida r\u00e1pida",
    "Rated %(mode)s": "%(mode)s puntuable",
    "Rematch": "Revancha",
    "Rematch offered": "Revancha propuesta",
    "Remove this ladder": "Quitar esta escalera",
    "Remove word %(number)s": "Quitar la palabra %(number)s",
    "Round %(number)s": "Ronda %(number)s",
    "Save": "Guardar",
    "Secret until the start": "Secreto hasta empezar",
    "Send the link. Your friends' results will appear here.": "Env\u00eda el enlace. Los resultados de tu gente aparecer\u00e1n aqu\u00ed.",
    "Send them the link: it leads back to this game.": "Env\u00edale el enlace: lleva a esta partida.",
    "Send this link. The game begins when they join.": "Env\u00eda este enlace. La partida empieza en cuanto se una.",
    "Set its words, and write clues": "Fijar sus palabras y escribir pistas",
    "Share the code or the link, then start a round. Latecomers can join at any time.": "Comparte el c\u00f3digo o el enlace y empieza una ronda. Quien llegue tarde puede unirse en cualquier momento.",
    "Shortest ladder: %(count)s step (%(words)s words)": [
      "Escalera m\u00e1s corta: %(count)s paso (%(words)s palabras)",
      "Escalera m\u00e1s corta: %(count)s pasos (%(words)s palabras)"
    ],
    "Shortest ladder: %(count)s step, or %(everyday_par)s in everyday words": [
      "Escalera m\u00e1s corta: %(count)s paso, o %(everyday_par)s con palabras comunes",
      "Escalera m\u00e1s corta: %(count)s pasos, o %(everyday_par)s con palabras comunes"
    ],
    "Show all %(total)s": "Mostrar todo (%(total)s)",
    "Show word": "Ver palabra",
    "Solved!": "\u00a1Resuelto!",
    "Someone in this room has that name. If it is you, type your pass below. If not, add an initial.": "Ya hay alguien con ese nombre en la sala. Si eres t\u00fa, escribe tu pase abajo. Si no, a\u00f1ade una inicial.",
    "Standings": "Clasificaci\u00f3n",
    "Start ladder %(number)s of %(total)s": "Empezar escalera %(number)s de %(total)s",
    "Start round %(number)s": "Empezar la ronda %(number)s",
    "Start the next round, or finish with the podium.": "Empieza la siguiente ronda o termina con el podio.",
    "Start the scores afresh": "Poner los puntos a cero",
    "Step %(number)s: dequeue %(stack)s.": "Paso %(number)s: sale de la cola %(stack)s.",
    "Steps left: %(numbers)s": "Pasos que faltan: %(numbers)s",
    "Stretch": "El\u00e1stico",
    "Stretch: a step may also add or drop a letter": "El\u00e1stico: tambi\u00e9n vale a\u00f1adir o quitar una letra",
    "Stretch: change, add or drop one letter a step.": "El\u00e1stico: cambia, a\u00f1ade o quita una letra en cada paso.",
    "Suggest it": "Proponerla",
    "That ends your climb in this round.": "Tu escalera de esta ronda termina aqu\u00ed.",
    "That needs a rare word.": "Hace falta una palabra rara.",
    "That's a word ladder! Now climb the one here.": "\u00a1Eso es una escalera de palabras! Ahora sube la de aqu\u00ed.",
    "The answers": "Las respuestas",
    "The edge changes hands in a rematch.": "En la revancha, la ventaja cambia de manos.",
    "The first round will appear here when the host starts it.": "La primera ronda aparecer\u00e1 aqu\u00ed en cuanto la inicie quien dirige la sala.",
    "The game has begun": "Empez\u00f3 la partida",
    "The game has begun: %(start)s to %(target)s.": "Empieza la partida: de %(start)s a %(target)s.",
    "The game is over": "Fin de la partida",
    "The next round will appear here.": "La siguiente ronda aparecer\u00e1 aqu\u00ed.",
    "The offer of a tie is off.": "La oferta de empate ya no sigue en pie.",
    "The others are still climbing.": "A\u00fan hay gente subiendo.",
    "The others keep the table, with no host. To give it one, press Edit beside a member first.": "La liga sigue para el resto, sin nadie que la dirija. Para dejar a alguien a cargo, elige antes Editar junto a su nombre.",
    "The puzzle was replaced before you began. This is the new one.": "El reto cambi\u00f3 antes de que empezaras. Este es el nuevo.",
    "The queue holds %(count)s stack, front first": [
      "La cola tiene %(count)s pila",
      "La cola tiene %(count)s pilas, de la primera a la \u00faltima"
    ],
    "The race is on": "\u00a1A correr!",
    "The rematch has begun": "Empez\u00f3 la revancha",
    "The rematch starts if they come back and accept.": "Habr\u00e1 revancha si vuelve y acepta.",
    "The room and everyone's results in it are deleted for good. Download the results first if you want to keep them.": "La sala y todos sus resultados se eliminar\u00e1n para siempre. Si quieres conservarlos, desc\u00e1rgalos antes.",
    "The round is over": "Fin de la ronda",
    "The round is under way": "La ronda est\u00e1 en marcha",
    "The routes are kept back, since they would give away today's puzzle or a round that you have yet to finish.": "Los caminos est\u00e1n ocultos porque revelar\u00edan el reto de hoy o una ronda que a\u00fan no has terminado.",
    "The routes taken": "Los caminos recorridos",
    "The scores are hidden": "Los puntos est\u00e1n ocultos",
    "The search goes on, but this replay stops here.": "La b\u00fasqueda sigue, pero la animaci\u00f3n termina aqu\u00ed.",
    "The site cannot be reached. Check your connection and try again.": "No se puede conectar con el sitio. Revisa tu conexi\u00f3n y vuelve a intentarlo.",
    "The site is busy. Trying again shortly\u2026": "El sitio est\u00e1 saturado. Reintentaremos enseguida\u2026",
    "The start": "El inicio",
    "The turning point.": "El momento clave.",
    "Their turn": "Juega tu rival",
    "There are no words in that file.": "En ese archivo no hay palabras.",
    "There is no puzzle today": "Hoy no hay reto",
    "There was no move with which %(name)s could have forced a win.": "Ninguna jugada le aseguraba la victoria a %(name)s.",
    "There was no move with which you could have forced a win.": "Ninguna jugada te aseguraba la victoria.",
    "These fit:": "Estas encajan:",
    "They are @%(account)s.": "Su cuenta es @%(account)s.",
    "They are playing as a guest.": "Juega sin cuenta.",
    "They move first.": "Le toca empezar.",
    "This invitation has ended": "Esta invitaci\u00f3n ya no vale",
    "This is not in our word list. That is fine if you mean it.": "No est\u00e1 en nuestra lista. Si es la que quieres, no pasa nada.",
    "This is now yesterday's puzzle, so it won't add to your streak.": "Este reto ya es el de ayer, as\u00ed que no suma a tu racha.",
    "This ladder would give away today's puzzle, so it is secret until tomorrow.": "Esta escalera revelar\u00eda el reto de hoy, as\u00ed que es secreta hasta ma\u00f1ana.",
    "This puzzle's length gave %(name)s the edge.": "La longitud de este reto le daba la ventaja a %(name)s.",
    "This puzzle's length gave you the edge.": "La longitud de este reto te daba la ventaja.",
    "This report is deleted for good, with everyone's results, wrong tries and points in it. Only each pupil can still open their own finished ladders.": "Este informe se eliminar\u00e1 para siempre, con todos sus resultados, fallos y puntos. Cada estudiante solo podr\u00e1 seguir abriendo sus propias escaleras terminadas.",
    "This site's word list is too small to pick a puzzle from.": "La lista de palabras de este sitio es demasiado corta para sacar un reto.",
    "This week": "Esta semana",
    "Three over par": "Tres pasos de m\u00e1s",
    "To hand the room over instead, press Edit beside a member.": "Si prefieres ceder la sala, elige Editar junto a un nombre.",
    "Today's puzzle is waiting": "Te espera el reto de hoy",
    "Too late: the ladder had just moved to %(word)s.": "Demasiado tarde: la escalera acababa de pasar a %(word)s.",
    "Tricky: %(words)s": "Lo m\u00e1s dif\u00edcil: %(words)s",
    "Try %(word)s.": "Prueba con %(word)s.",
    "Turn on": "Activar",
    "Turning point": "Momento clave",
    "Two over par": "Dos pasos de m\u00e1s",
    "Type a word.": "Escribe una palabra.",
    "Type the chain's words first.": "Primero escribe las palabras de la cadena.",
    "Waiting for %(name)s to accept.": "Esperando a que %(name)s acepte.",
    "Waiting for %(name)s to open the game, since time counts from the moment you join.": "Esperando a que %(name)s abra la partida, porque el tiempo corre desde que te unes.",
    "Waiting for a player": "Esperando a alguien",
    "Watch the rematch": "Ver la revancha",
    "We found no ladder for %(words)s.": "No encontramos escalera para %(words)s.",
    "We found no move with which %(name)s could have forced a win.": "No encontramos ninguna jugada que le asegurara la victoria a %(name)s.",
    "We found no move with which you could have forced a win.": "No encontramos ninguna jugada que te asegurara la victoria.",
    "We took %(headings)s for a heading.": [
      "Nos pareci\u00f3 que %(headings)s era un encabezado.",
      "Nos pareci\u00f3 que %(headings)s eran encabezados."
    ],
    "Well done, %(name)s!": "\u00a1Muy bien, %(name)s!",
    "Well played": "\u00a1Buena partida!",
    "Well played, everyone!": "\u00a1Un aplauso para todo el grupo!",
    "Who played": "Qui\u00e9n jug\u00f3",
    "Withdraw tie": "Retirar empate",
    "Word %(number)s": "Palabra %(number)s",
    "You are %(place)s of %(total)s.": "Est\u00e1s en el puesto %(place)s de %(total)s.",
    "You are its last member. If its host has left too, it will be deleted.": "Solo quedas t\u00fa. Si quien la dirige tambi\u00e9n se fue, se eliminar\u00e1.",
    "You are joint %(place)s of %(total)s.": "Compartes el puesto %(place)s de %(total)s.",
    "You are no longer in the queue.": "Ya no est\u00e1s en la lista de espera.",
    "You are watching this game.": "Est\u00e1s viendo esta partida.",
    "You beat %(name)s!": "\u00a1Le ganaste a %(name)s!",
    "You both start at the same moment.": "Se empieza a la vez.",
    "You can come back by its link, unless it is locked.": "Puedes volver con el enlace, salvo que est\u00e9 bloqueada.",
    "You can no longer change this pack.": "Ya no puedes modificar esta colecci\u00f3n.",
    "You could still have won, by playing %(word)s.": "A\u00fan pod\u00edas ganar jugando %(word)s.",
    "You did it in %(count)s step": [
      "Lo lograste en %(count)s paso",
      "Lo lograste en %(count)s pasos"
    ],
    "You had more lives left.": "Te quedaban m\u00e1s vidas.",
    "You have %(count)s point in all.": [
      "Llevas %(count)s punto en total.",
      "Llevas %(count)s puntos en total."
    ],
    "You have %(count)s point this week.": [
      "Llevas %(count)s punto esta semana.",
      "Llevas %(count)s puntos esta semana."
    ],
    "You have offered a tie.": "Ofreciste un empate.",
    "You have used %(word)s already. Try another letter.": "Ya usaste %(word)s. Prueba con otra letra.",
    "You made it!": "\u00a1Lo lograste!",
    "You matched %(name)s.": "Empataste con %(name)s.",
    "You move first.": "Empiezas t\u00fa.",
    "You played %(word)s.": "Jugaste %(word)s.",
    "You ran out of lives.": "Te quedaste sin vidas.",
    "You ran out of time.": "Se te acab\u00f3 el tiempo.",
    "You reached %(target)s after %(count)s step.": [
      "Llegaste a %(target)s en %(count)s paso.",
      "Llegaste a %(target)s en %(count)s pasos."
    ],
    "You resigned.": "Abandonaste.",
    "You see the words once the round is over.": "Ver\u00e1s las palabras cuando termine la ronda.",
    "You stay as a member.": "T\u00fa seguir\u00e1s como participante.",
    "You took back %(word)s.": "Retiraste %(word)s.",
    "You were still winning when the game ended.": "Todav\u00eda ibas ganando cuando termin\u00f3 la partida.",
    "You will no longer be in the room.": "Dejar\u00e1s de estar en la sala.",
    "You win!": "\u00a1Ganaste!",
    "You're in, %(name)s": "Ya est\u00e1s dentro, %(name)s",
    "Your browser could not reach its push service. A private window has none.": "Tu navegador no pudo conectar con su servicio de notificaciones. Las ventanas privadas no lo tienen.",
    "Your browser has not allowed notifications from this site.": "Tu navegador no permite las notificaciones de este sitio.",
    "Your first result stands": "Cuenta tu primer resultado",
    "Your friends keep the challenge, without your result.": "El desaf\u00edo sigue para el resto, sin tu resultado.",
    "Your game is in the lobby while this page is open.": "Tu partida aparece en la plaza mientras tengas abierta esta p\u00e1gina.",
    "Your homework is finished, and your teacher can see it.": "Terminaste la tarea y tu profe ya puede verla.",
    "Your last chance was move %(number)s: %(word)s would have won.": "Tu \u00faltima oportunidad fue la jugada %(number)s: con %(word)s habr\u00edas ganado.",
    "Your move!": "\u00a1Te toca!",
    "Your room is ready": "Tu sala est\u00e1 lista",
    "Your turn": "Te toca",
    "Your turn.": "Te toca.",
    "Your word is on a ladder.": "Tu palabra est\u00e1 en una escalera.",
    "Your word, after %(word)s, towards %(target)s": "Tu palabra, despu\u00e9s de %(word)s, hacia %(target)s",
    "Your words differ in length, so this is a Stretch puzzle.": "Tus palabras no tienen el mismo n\u00famero de letras, as\u00ed que el reto es el\u00e1stico.",
    "a better word\u0004Better:": "Mejor:",
    "a daily puzzle's number\u0004Daily %(number)s": "Reto diario %(number)s",
    "a gap in a clue, read aloud\u0004blank": "espacio en blanco",
    "a ladder's first word\u0004From": "De",
    "a ladder's first word\u0004Start": "Inicio",
    "a ladder's last word\u0004Target": "Meta",
    "a ladder's last word\u0004To": "A",
    "a member from a room\u0004Remove": "Expulsar",
    "a member of a room\u0004Edit": "Editar",
    "begin the homework\u0004Start": "Empezar",
    "beside a move\u0004closer": "cerca",
    "beside a move that cost a life\u0004waited": "espera",
    "beside a move that cost no life\u0004free": "gratis",
    "close a panel\u0004Close": "Cerrar",
    "family game": "partida familiar",
    "has not begun the round\u0004Not yet": "A\u00fan no",
    "homework\u0004Reopen": "Reabrir",
    "kept on this device until a ladder is whole": "se queda en este dispositivo hasta que haya una escalera completa",
    "kept on this device, and saved once the site can be reached": "se queda en este dispositivo y se guardar\u00e1 cuando haya conexi\u00f3n",
    "key\u0004Delete": "Borrar",
    "key\u0004Enter": "Enviar",
    "listed for everyone": "visible para todo el mundo",
    "needs mending": "por arreglar",
    "no hints": "sin ayudas",
    "no route": "sin camino",
    "not rated": "no puntuable",
    "of a game in the lobby\u0004Yours": "Tuya",
    "of a ladder\u0004Not done": "Sin hacer",
    "of a ladder\u0004To do": "Pendiente",
    "of a ladder\u0004\u2713 Done": "\u2713 Hecha",
    "of a member\u0004Removed": "Fuera de la sala",
    "of a move\u0004Undone.": "Jugada deshecha.",
    "of a pack\u0004saved": "guardada",
    "of a player\u0004Away": "Ausente",
    "of a player\u0004Guest": "Sin cuenta",
    "of a puzzle\u0004Solved": "Resuelto",
    "of homework\u0004It has closed": "Plazo cerrado",
    "only people with the link": "solo con el enlace",
    "ordinal: few\u0004%(rank)srd": "%(rank)s.\u00ba",
    "ordinal: one\u0004%(rank)sst": "%(rank)s.\u00ba",
    "ordinal: other\u0004%(rank)sth": "%(rank)s.\u00ba",
    "ordinal: two\u0004%(rank)snd": "%(rank)s.\u00ba",
    "par %(par)s": "m\u00ednimo %(par)s",
    "replay the search\u0004Pause": "Pausar",
    "replay the search\u0004Run": "Reproducir",
    "saved, but for what is marked, which is kept on this device": "guardada, salvo lo marcado, que se queda en este dispositivo",
    "saving\u2026": "guardando\u2026",
    "skip the lesson\u0004Skip": "Omitir",
    "the reader's seat\u0004You": "T\u00fa",
    "the step after %(word)s (%(members)s)": "el paso despu\u00e9s de %(word)s (%(members)s)",
    "to the clipboard\u0004Copied": "Copiado",
    "with clues": "con pistas",
    "\u201c%(text)s\u201d": "\u00ab%(text)s\u00bb",
    "\u2713 %(count)s step": [
      "\u2713 %(count)s paso",
      "\u2713 %(count)s pasos"
    ],
    "\u2713 All done": "\u2713 Todo hecho"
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
    "DATETIME_FORMAT": "j \\d\\e F \\d\\e Y \\a \\l\\a\\s H:i",
    "DATETIME_INPUT_FORMATS": [
      "%d/%m/%Y %H:%M:%S",
      "%d/%m/%Y %H:%M:%S.%f",
      "%d/%m/%Y %H:%M",
      "%d/%m/%y %H:%M:%S",
      "%d/%m/%y %H:%M:%S.%f",
      "%d/%m/%y %H:%M",
      "%Y-%m-%d %H:%M:%S",
      "%Y-%m-%d %H:%M:%S.%f",
      "%Y-%m-%d %H:%M",
      "%Y-%m-%d"
    ],
    "DATE_FORMAT": "j \\d\\e F \\d\\e Y",
    "DATE_INPUT_FORMATS": [
      "%d/%m/%Y",
      "%d/%m/%y",
      "%Y-%m-%d"
    ],
    "DECIMAL_SEPARATOR": ",",
    "FIRST_DAY_OF_WEEK": 1,
    "MONTH_DAY_FORMAT": "j \\d\\e F",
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
    "YEAR_MONTH_FORMAT": "F \\d\\e Y"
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

