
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
      "%(begun)s de %(count)s escada iniciada",
      "%(begun)s de %(count)s escadas iniciadas"
    ],
    "%(count)s found it tricky": [
      "%(count)s achou dif\u00edcil",
      "%(count)s acharam dif\u00edcil"
    ],
    "%(count)s has not finished, and will score nothing in it.": [
      "%(count)s pessoa n\u00e3o terminou e n\u00e3o vai pontuar nela.",
      "%(count)s pessoas n\u00e3o terminaram e n\u00e3o v\u00e3o pontuar nela."
    ],
    "%(count)s here": [
      "%(count)s na sala",
      "%(count)s na sala"
    ],
    "%(count)s hint": [
      "%(count)s dica",
      "%(count)s dicas"
    ],
    "%(count)s hint used": [
      "%(count)s dica usada",
      "%(count)s dicas usadas"
    ],
    "%(count)s ladder": [
      "%(count)s escada",
      "%(count)s escadas"
    ],
    "%(count)s ladder left": [
      "Falta %(count)s escada",
      "Faltam %(count)s escadas"
    ],
    "%(count)s ladder was added.": [
      "%(count)s escada adicionada.",
      "%(count)s escadas adicionadas."
    ],
    "%(count)s letter right": [
      "%(count)s letra certa",
      "%(count)s letras certas"
    ],
    "%(count)s life": [
      "%(count)s vida",
      "%(count)s vidas"
    ],
    "%(count)s more": [
      "mais %(count)s",
      "mais %(count)s"
    ],
    "%(count)s more player is not shown.": [
      "H\u00e1 mais %(count)s pessoa que n\u00e3o aparece aqui.",
      "H\u00e1 mais %(count)s pessoas que n\u00e3o aparecem aqui."
    ],
    "%(count)s of %(total)s done": [
      "%(count)s de %(total)s feita",
      "%(count)s de %(total)s feitas"
    ],
    "%(count)s of %(total)s finished": [
      "%(count)s de %(total)s terminou",
      "%(count)s de %(total)s terminaram"
    ],
    "%(count)s of %(total)s finished today": [
      "%(count)s de %(total)s terminou hoje",
      "%(count)s de %(total)s terminaram hoje"
    ],
    "%(count)s of %(total)s played": [
      "%(count)s de %(total)s jogou",
      "%(count)s de %(total)s jogaram"
    ],
    "%(count)s of %(total)s reached the target": [
      "%(count)s de %(total)s chegou ao alvo",
      "%(count)s de %(total)s chegaram ao alvo"
    ],
    "%(count)s of your %(total)s words is on a ladder.": [
      "%(count)s das suas %(total)s palavras entrou em uma escada.",
      "%(count)s das suas %(total)s palavras entraram nas escadas."
    ],
    "%(count)s other": [
      "mais %(count)s",
      "mais %(count)s"
    ],
    "%(count)s over par": [
      "%(count)s acima do ideal",
      "%(count)s acima do ideal"
    ],
    "%(count)s player went another way.": [
      "%(count)s pessoa foi por outro caminho.",
      "%(count)s pessoas foram por outro caminho."
    ],
    "%(count)s point": [
      "%(count)s ponto",
      "%(count)s pontos"
    ],
    "%(count)s second left.": [
      "Resta %(count)s segundo.",
      "Restam %(count)s segundos."
    ],
    "%(count)s shares first place!": [
      "%(count)s pessoa em primeiro lugar!",
      "%(count)s pessoas dividem o primeiro lugar!"
    ],
    "%(count)s step": [
      "%(count)s passo",
      "%(count)s passos"
    ],
    "%(count)s step so far": [
      "%(count)s passo at\u00e9 agora",
      "%(count)s passos at\u00e9 agora"
    ],
    "%(count)s step to go": [
      "Falta %(count)s passo",
      "Faltam %(count)s passos"
    ],
    "%(count)s step to go (%(shortcut)s by rare words)": [
      "Falta %(count)s passo (%(shortcut)s com palavras raras)",
      "Faltam %(count)s passos (%(shortcut)s com palavras raras)"
    ],
    "%(count)s undo": [
      "%(count)s passo desfeito",
      "%(count)s passos desfeitos"
    ],
    "%(count)s win": [
      "%(count)s vit\u00f3ria",
      "%(count)s vit\u00f3rias"
    ],
    "%(count)s wrong try": [
      "%(count)s erro",
      "%(count)s erros"
    ],
    "%(file)s is too large: the limit is 180 KB. Copy its words, and paste them.": "O arquivo %(file)s \u00e9 grande demais: o limite \u00e9 180\u00a0KB. Copie as palavras e cole aqui.",
    "%(first)s and %(second)s played %(start)s to %(target)s, and nobody won.": "%(first)s e %(second)s jogaram de %(start)s at\u00e9 %(target)s, e ningu\u00e9m venceu.",
    "%(mark)s to move": "Vez de %(mark)s",
    "%(name)s becomes the host, and can download everyone's results.": "%(name)s assume o comando e poder\u00e1 baixar os resultados de todo mundo.",
    "%(name)s could still have won, by playing %(word)s.": "%(name)s ainda podia vencer, jogando %(word)s.",
    "%(name)s had more lives left.": "%(name)s tinha mais vidas.",
    "%(name)s has been away for five minutes.": "%(name)s est\u00e1 ausente h\u00e1 cinco minutos.",
    "%(name)s has left, perhaps to finish their ladder.": "%(name)s saiu, talvez para terminar a escada.",
    "%(name)s has left.": "%(name)s saiu.",
    "%(name)s has not moved yet.": "%(name)s ainda n\u00e3o jogou.",
    "%(name)s invites you to play": "%(name)s chamou voc\u00ea para jogar",
    "%(name)s is away.": "%(name)s est\u00e1 ausente.",
    "%(name)s is back.": "%(name)s voltou.",
    "%(name)s last moved %(count)s day ago.": [
      "%(name)s jogou h\u00e1 %(count)s dia.",
      "%(name)s jogou h\u00e1 %(count)s dias."
    ],
    "%(name)s last moved %(count)s hour ago.": [
      "%(name)s jogou h\u00e1 %(count)s hora.",
      "%(name)s jogou h\u00e1 %(count)s horas."
    ],
    "%(name)s last moved %(count)s minute ago.": [
      "%(name)s jogou h\u00e1 %(count)s minuto.",
      "%(name)s jogou h\u00e1 %(count)s minutos."
    ],
    "%(name)s last moved just now.": "%(name)s jogou agora mesmo.",
    "%(name)s offers a tie.": "%(name)s prop\u00f4s empate.",
    "%(name)s played %(word)s.": "%(name)s jogou %(word)s.",
    "%(name)s ran out of lives.": "%(name)s ficou sem vidas.",
    "%(name)s ran out of time.": "O tempo de %(name)s acabou.",
    "%(name)s reached %(target)s after %(count)s step.": [
      "%(name)s chegou a %(target)s em %(count)s passo.",
      "%(name)s chegou a %(target)s em %(count)s passos."
    ],
    "%(name)s resigned.": "%(name)s abandonou a partida.",
    "%(name)s took back %(word)s.": "%(name)s desfez a jogada %(word)s.",
    "%(name)s was removed.": "Voc\u00ea removeu %(name)s.",
    "%(name)s was still winning when the game ended.": "%(name)s ainda estava ganhando quando a partida acabou.",
    "%(name)s wins": "%(name)s venceu",
    "%(name)s wins this one.": "Desta vez, %(name)s levou a melhor.",
    "%(name)s would like a rematch.": "%(name)s quer revanche.",
    "%(name)s's last chance was move %(number)s: %(word)s would have won.": "A \u00faltima chance de %(name)s foi na jogada %(number)s: com %(word)s, venceria.",
    "%(name)s's turn": "Vez de %(name)s",
    "%(name)s: %(count)s step, %(matched)s matching.": [
      "%(name)s: %(count)s passo, letras certas: %(matched)s.",
      "%(name)s: %(count)s passos, letras certas: %(matched)s."
    ],
    "%(names)s wins!": [
      "%(names)s venceu!",
      "%(names)s venceram!"
    ],
    "%(site)s with %(name)s": "%(site)s com %(name)s",
    "%(start)s is one step from %(target)s, so the first move would win. Choose words further apart.": "%(start)s fica a um passo de %(target)s, ent\u00e3o a primeira jogada j\u00e1 venceria. Escolha palavras mais distantes.",
    "%(start)s to %(target)s": "De %(start)s at\u00e9 %(target)s",
    "%(start)s to %(target)s in %(count)s step. Can you do it?": [
      "De %(start)s at\u00e9 %(target)s em %(count)s passo. Voc\u00ea consegue?",
      "De %(start)s at\u00e9 %(target)s em %(count)s passos. Voc\u00ea consegue?"
    ],
    "%(winner)s beat %(loser)s on the ladder from %(start)s to %(target)s.": "%(winner)s venceu %(loser)s na escada de %(start)s at\u00e9 %(target)s.",
    "%(word)s is a word, and its %(fitting)s fits %(target)s. Tap the\u00a0%(letter)s.": "%(word)s existe, e o %(fitting)s bate com %(target)s. Toque no %(letter)s.",
    "%(word)s is not one step from %(before)s.": "%(word)s n\u00e3o fica a um passo de %(before)s.",
    "%(word)s is on the ladder already.": "%(word)s j\u00e1 est\u00e1 na escada.",
    "%(word)s is too long for this ladder.": "%(word)s tem letras demais para esta escada.",
    "%(word)s, %(count)s player": [
      "%(word)s, %(count)s pessoa",
      "%(word)s, %(count)s pessoas"
    ],
    "%(word)s, a mistake": "%(word)s, um erro",
    "(you)": "(voc\u00ea)",
    "A challenge": "Um desafio",
    "A dead end: %(target)s cannot be reached from here. Undo to go back.": "Beco sem sa\u00edda: daqui n\u00e3o d\u00e1 para chegar a %(target)s. Desfa\u00e7a para voltar.",
    "A form of \u201c%(base)s\u201d: %(meaning)s": "Forma de \u201c%(base)s\u201d: %(meaning)s",
    "A mistake.": "Um erro.",
    "A new ladder": "Nova escada",
    "A new puzzle is ready.": "Saiu um enigma novo.",
    "A pack holds %(most)s ladders, and these would make %(total)s. Remove some, or make another pack.": "Cabem %(most)s escadas em uma cole\u00e7\u00e3o, e com estas seriam %(total)s. Remova algumas ou crie outra cole\u00e7\u00e3o.",
    "A rematch?": "Revanche?",
    "A shortest ladder": "Uma das escadas mais curtas",
    "A tough one": "Essa era dif\u00edcil",
    "A word has 2 to 12 letters, and nothing else.": "Use de 2 a 12 letras, e s\u00f3 letras.",
    "Accept the rematch": "Aceitar a revanche",
    "Accept tie": "Aceitar empate",
    "Add a letter at the end.": "Ponha uma letra no fim.",
    "Add a letter at the start.": "Ponha uma letra no come\u00e7o.",
    "Add a letter between the %(before)s and the %(after)s.": "Ponha uma letra entre o %(before)s e o %(after)s.",
    "Add a word after word %(number)s": "Adicionar uma palavra depois da palavra %(number)s",
    "Add one letter": "Ponha uma letra",
    "Add the chain": "Adicionar a corrente",
    "Add the pair": "Adicionar o par",
    "All %(total)s of your words are on a ladder.": "Suas %(total)s palavras entraram nas escadas.",
    "Also %(place)s: %(names)s.": "Tamb\u00e9m em %(place)s: %(names)s.",
    "Answer the clue by changing one letter.": "Responda \u00e0 pista trocando uma letra.",
    "At par": "Caminho ideal",
    "At par!": "Caminho ideal!",
    "At the start": "No in\u00edcio",
    "Back to %(word)s.": "De volta a %(word)s.",
    "Both players agreed to a tie.": "Os dois lados aceitaram o empate.",
    "Both players ran out of time.": "O tempo acabou para os dois lados.",
    "But a wait would cost your last life.": "Mas esperar custaria sua \u00faltima vida.",
    "Can you turn %(start)s into %(target)s, one letter at a time?": "Voc\u00ea consegue transformar %(start)s em %(target)s, uma letra por vez?",
    "Cancel the invitation": "Cancelar o convite",
    "Carry on with ladder %(number)s": "Continuar na escada %(number)s",
    "Change letter %(number)s.": "Troque a %(number)s\u00aa letra.",
    "Change one letter": "Troque uma letra",
    "Change one letter a step. Type each word and press Enter.": "Troque uma letra a cada passo. Digite a palavra e aperte Enter.",
    "Change one letter to answer each clue": "Troque uma letra para responder a cada pista",
    "Change the eighth letter.": "Troque a oitava letra.",
    "Change the fifth letter.": "Troque a quinta letra.",
    "Change the first letter.": "Troque a primeira letra.",
    "Change the fourth letter.": "Troque a quarta letra.",
    "Change the second letter.": "Troque a segunda letra.",
    "Change the seventh letter.": "Troque a s\u00e9tima letra.",
    "Change the sixth letter.": "Troque a sexta letra.",
    "Change the third letter.": "Troque a terceira letra.",
    "Close the room": "Fechar a sala",
    "Clue %(number)s of %(par)s": "Pista %(number)s de %(par)s",
    "Clue for word %(number)s": "Pista da palavra %(number)s",
    "Clue \u2013 %(clue)s": "Pista \u2013 %(clue)s",
    "Connected again.": "A conex\u00e3o voltou.",
    "Connection lost. Reconnecting\u2026": "A conex\u00e3o caiu. Reconectando\u2026",
    "Could not copy": "N\u00e3o deu para copiar",
    "Delete the pack": "Excluir a cole\u00e7\u00e3o",
    "Delete these results": "Excluir estes resultados",
    "Did not finish": "N\u00e3o terminou",
    "Did not play": "N\u00e3o jogou",
    "Drop letter %(number)s, the %(letter)s.": "Tire a %(number)s\u00aa letra, o %(letter)s.",
    "Drop one letter": "Tire uma letra",
    "Due %(date)s": "Prazo: %(date)s",
    "Easy bot": "Rob\u00f4 f\u00e1cil",
    "Edit %(name)s": "Editar %(name)s",
    "End the game": "Encerrar a partida",
    "End the homework": "Encerrar a tarefa",
    "End the round": "Encerrar a rodada",
    "Enqueue a copy for each of %(words)s.": "Ponha na fila uma c\u00f3pia para cada palavra: %(words)s.",
    "Every clue answered": "Todas as pistas respondidas",
    "Everyone has finished. End the round when you are ready.": "Todo mundo terminou. Encerre a rodada quando quiser.",
    "Everyone has finished. Waiting for the host.": "Todo mundo terminou. Agora \u00e9 com quem comanda a sala.",
    "Everyone's points go back to nothing, and any round under way ends. The results and reports are kept.": "Os pontos de todo mundo voltam a zero e, se houver rodada em andamento, ela acaba. Os resultados e relat\u00f3rios ficam guardados.",
    "Final standings": "Classifica\u00e7\u00e3o final",
    "Finish yours to see everyone's routes.": "Termine a sua escada para ver os caminhos de todo mundo.",
    "Flawless!": "Impec\u00e1vel!",
    "Games won": "Vit\u00f3rias",
    "Gave up": "Desistiu",
    "Get closer, and %(name)s can play %(target)s.": "Se voc\u00ea chegar mais perto, %(name)s pode jogar %(target)s.",
    "Go to the rematch": "Ir para a revanche",
    "Good try! %(word)s is a word, but does not fit the clue.": "Boa tentativa! %(word)s existe, mas n\u00e3o combina com a pista.",
    "Hand over the room": "Passar o comando da sala",
    "Hard bot": "Rob\u00f4 dif\u00edcil",
    "Hint": "Dica",
    "Homework": "Tarefa",
    "Installed. You will find it among your apps.": "Instalado! Procure entre os seus aplicativos.",
    "Invite a friend": "Convide algu\u00e9m",
    "It can be done in %(count)s step.": [
      "D\u00e1 para fazer em %(count)s passo.",
      "D\u00e1 para fazer em %(count)s passos."
    ],
    "It is in the word list, but we have no meaning for it.": "Est\u00e1 na lista de palavras, mas n\u00e3o temos o significado.",
    "It is kept on this device.": "Ela fica guardada neste aparelho.",
    "It was cancelled, or nobody joined within 30 days.": "Ele foi cancelado, ou ningu\u00e9m entrou em 30 dias.",
    "It's a tie": "Deu empate",
    "Its link will no longer start a game.": "O link n\u00e3o vai mais iniciar uma partida.",
    "Its link will stop working. This cannot be undone.": "O link vai parar de funcionar. N\u00e3o d\u00e1 para desfazer.",
    "Its top word is the target, so this is a shortest ladder. The search stops at the first that it finds. The one above is just as short, and is shown because its words are commoner.": "A palavra do topo \u00e9 o alvo, ent\u00e3o esta \u00e9 uma das escadas mais curtas. A busca para na primeira que encontra. A de cima tem o mesmo tamanho e aparece porque usa palavras mais comuns.",
    "Its top word is the target, so this is the ladder.": "A palavra do topo \u00e9 o alvo, ent\u00e3o esta \u00e9 a escada.",
    "Ladder %(number)s of %(total)s": "Escada %(number)s de %(total)s",
    "Last week: %(name)s won with %(count)s point.": [
      "Semana passada: %(name)s venceu com %(count)s ponto.",
      "Semana passada: %(name)s venceu com %(count)s pontos."
    ],
    "Last week: %(names)s won with %(count)s point each.": [
      "Semana passada: %(names)s venceram com %(count)s ponto cada.",
      "Semana passada: %(names)s venceram com %(count)s pontos cada."
    ],
    "Leave the room": "Sair da sala",
    "Let back in": "Deixar voltar",
    "Live lesson": "Aula ao vivo",
    "Longer ways have square corners.": "Os caminhos mais longos t\u00eam cantos retos.",
    "Looking it up\u2026": "Procurando\u2026",
    "Make ladders": "Criar escadas",
    "Map of the routes": "Mapa dos caminhos",
    "Meaning of %(word)s": "Significado de %(word)s",
    "Medium bot": "Rob\u00f4 m\u00e9dio",
    "Mend this ladder first, or remove it.": "Primeiro conserte ou remova esta escada.",
    "Move this ladder down": "Mover esta escada para baixo",
    "Move this ladder up": "Mover esta escada para cima",
    "Move word %(number)s down": "Mover a palavra %(number)s para baixo",
    "Move word %(number)s up": "Mover a palavra %(number)s para cima",
    "My ladders": "Minhas escadas",
    "My worksheets": "Minhas atividades",
    "New here? Turn %(word)s into %(target)s. Tap the\u00a0%(letter)s.": "Primeira vez? Transforme %(word)s em %(target)s. Toque no %(letter)s.",
    "New here? Turn %(word)s into %(target)s. Type %(next)s, then Enter.": "Primeira vez? Transforme %(word)s em %(target)s. Digite %(next)s e aperte Enter.",
    "Next clue: %(clue)s": "Pr\u00f3xima pista: %(clue)s",
    "Next puzzle in %(hours)s h %(minutes)s min": "Pr\u00f3ximo enigma em %(hours)s\u00a0h %(minutes)s\u00a0min",
    "Next puzzle in %(minutes)s min": "Pr\u00f3ximo enigma em %(minutes)s\u00a0min",
    "No ladder leads from %(word)s to %(target)s any more.": "N\u00e3o h\u00e1 mais caminho de %(word)s at\u00e9 %(target)s.",
    "No points this time": "Sem pontos desta vez",
    "No result": "Sem resultado",
    "No unseen word is one letter away.": "N\u00e3o h\u00e1 palavra nova a uma letra de dist\u00e2ncia.",
    "No unused word is one letter from %(word)s.": "N\u00e3o sobrou nenhuma palavra a uma letra de %(word)s.",
    "Nobody can go on with it, unless you reopen it. Its report is kept.": "Ningu\u00e9m poder\u00e1 continuar, a menos que voc\u00ea a reabra. O relat\u00f3rio fica guardado.",
    "Nobody else is in it, so it will be deleted, with its results.": "N\u00e3o h\u00e1 mais ningu\u00e9m nela, ent\u00e3o ela ser\u00e1 exclu\u00edda, junto com os resultados.",
    "Nobody is here yet": "Ningu\u00e9m chegou ainda",
    "Nobody wins it.": "Ningu\u00e9m vence.",
    "Not quite. Add just one letter to %(word)s.": "Quase! Ponha s\u00f3 uma letra a mais em %(word)s.",
    "Not quite. Change just one letter of %(word)s.": "Quase! Troque s\u00f3 uma letra de %(word)s.",
    "Not quite. Drop just one letter from %(word)s.": "Quase! Tire s\u00f3 uma letra de %(word)s.",
    "Not quite. We don't know %(word)s. Try another letter.": "Quase! N\u00e3o conhecemos %(word)s. Tente outra letra.",
    "Not saved.": "N\u00e3o foi salva.",
    "Nothing to save yet": "Nada para salvar ainda",
    "Notifications are not reaching this device.": "As notifica\u00e7\u00f5es n\u00e3o est\u00e3o chegando a este aparelho.",
    "Now press %(letter)s.": "Agora aperte %(letter)s.",
    "Numbers show how many went that way.": "Os n\u00fameros mostram quantas pessoas foram por ali.",
    "Off for this device.": "Desativadas neste aparelho.",
    "Offer a tie": "Propor empate",
    "On for this device, with a reminder at %(time)s.": "Ativadas neste aparelho, com lembrete \u00e0s %(time)s.",
    "On for this device.": "Ativadas neste aparelho.",
    "One letter changed, and it fits %(target)s. Now type %(next)s.": "Uma letra mudou, e ela bate com %(target)s. Agora digite %(next)s.",
    "One more step. Tap the\u00a0%(letter)s.": "S\u00f3 mais um passo. Toque no %(letter)s.",
    "One more step: type %(target)s.": "S\u00f3 mais um passo: digite %(target)s.",
    "One over par": "Um passo acima do ideal",
    "One player left, and the other ended the game.": "Uma pessoa saiu e a outra encerrou a partida.",
    "Or spend a life to wait, with a word that is no closer.": "Ou gaste uma vida para esperar, com uma palavra que n\u00e3o avance.",
    "Or spend a life to wait, with a word that is no closer: you have more to spend.": "Ou gaste uma vida para esperar, com uma palavra que n\u00e3o avance: voc\u00ea tem mais para gastar.",
    "Or spend a \u2665 to wait, with a word that is no closer.": "Ou gaste um \u2665 para esperar, com uma palavra que n\u00e3o avance.",
    "Or spend a \u2665 to wait, with a word that is no closer: you have more to spend.": "Ou gaste um \u2665 para esperar, com uma palavra que n\u00e3o avance: voc\u00ea tem mais para gastar.",
    "Our class": "Nossa turma",
    "Out of time": "Acabou o tempo",
    "Par %(par)s": "Ideal: %(par)s",
    "Par %(par)s (%(everyday_par)s in everyday words)": "Ideal: %(par)s (%(everyday_par)s com palavras comuns)",
    "Paste or type some words first.": "Primeiro cole ou digite algumas palavras.",
    "Play too, to see the routes.": "Jogue tamb\u00e9m para ver os caminhos.",
    "Players find their own way. The shortest takes %(count)s step.": [
      "Cada pessoa acha seu caminho. O mais curto tem %(count)s passo.",
      "Cada pessoa acha seu caminho. O mais curto tem %(count)s passos."
    ],
    "Playing needs cookies. Allow them for this site, and reload the page.": "O jogo precisa de cookies. Permita-os neste site e recarregue a p\u00e1gina.",
    "Push %(start)s onto a stack, and enqueue it.": "Coloque %(start)s em uma pilha e ponha a pilha na fila.",
    "Put between them:": "Ponha entre elas:",
    "Quick match": "Partida r\u00e1pida",
    "Rated %(mode)s": "%(mode)s valendo ranking",
    "Rematch": "Revanche",
    "Rematch offered": "Revanche proposta",
    "Remove this ladder": "Remover esta escada",
    "Remove word %(number)s": "Remover a palavra %(number)s",
    "Round %(number)s": "Rodada %(number)s",
    "Save": "Salvar",
    "Secret until the start": "Segredo at\u00e9 come\u00e7ar",
    "Send the link. Your friends' results will appear here.": "Mande o link. Os resultados de quem jogar v\u00e3o aparecer aqui.",
    "Send them the link: it leads back to this game.": "Mande o link: ele traz a pessoa de volta a esta partida.",
    "Send this link. The game begins when they join.": "Mande este link. A partida come\u00e7a quando a pessoa entrar.",
    "Set its words, and write clues": "Definir as palavras e escrever pistas",
    "Share the code or the link, then start a round. Latecomers can join at any time.": "Compartilhe o c\u00f3digo ou o link e comece uma rodada. Quem chegar depois pode entrar a qualquer hora.",
    "Shortest ladder: %(count)s step (%(words)s words)": [
      "Escada mais curta: %(count)s passo (%(words)s palavras)",
      "Escada mais curta: %(count)s passos (%(words)s palavras)"
    ],
    "Shortest ladder: %(count)s step, or %(everyday_par)s in everyday words": [
      "Escada mais curta: %(count)s passo, ou %(everyday_par)s com palavras comuns",
      "Escada mais curta: %(count)s passos, ou %(everyday_par)s com palavras comuns"
    ],
    "Show all %(total)s": "Ver tudo (%(total)s)",
    "Show word": "Ver palavra",
    "Solved!": "Resolvido!",
    "Someone in this room has that name. If it is you, type your pass below. If not, add an initial.": "Algu\u00e9m nesta sala j\u00e1 tem esse nome. Se for voc\u00ea, digite seu passe abaixo. Se n\u00e3o, acrescente a inicial do sobrenome.",
    "Standings": "Classifica\u00e7\u00e3o",
    "Start ladder %(number)s of %(total)s": "Come\u00e7ar a escada %(number)s de %(total)s",
    "Start round %(number)s": "Come\u00e7ar a rodada %(number)s",
    "Start the next round, or finish with the podium.": "Comece a pr\u00f3xima rodada ou encerre com o p\u00f3dio.",
    "Start the scores afresh": "Zerar o placar",
    "Step %(number)s: dequeue %(stack)s.": "Passo %(number)s: tire %(stack)s da fila.",
    "Steps left: %(numbers)s": "Passos restantes: %(numbers)s",
    "Stretch": "Sanfona",
    "Stretch: a step may also add or drop a letter": "Sanfona: tamb\u00e9m vale p\u00f4r ou tirar uma letra",
    "Stretch: change, add or drop one letter a step.": "Sanfona: troque, ponha ou tire uma letra a cada passo.",
    "Suggest it": "Sugerir",
    "That ends your climb in this round.": "Isso encerra a sua subida nesta rodada.",
    "That needs a rare word.": "Ele passa por uma palavra rara.",
    "That's a word ladder! Now climb the one here.": "Isso \u00e9 uma escada de palavras! Agora suba esta aqui.",
    "The answers": "As respostas",
    "The edge changes hands in a rematch.": "Na revanche, a vantagem muda de lado.",
    "The first round will appear here when the host starts it.": "A primeira rodada aparece aqui assim que come\u00e7ar.",
    "The game has begun": "A partida come\u00e7ou",
    "The game has begun: %(start)s to %(target)s.": "A partida come\u00e7ou: de %(start)s at\u00e9 %(target)s.",
    "The game is over": "A partida acabou",
    "The next round will appear here.": "A pr\u00f3xima rodada vai aparecer aqui.",
    "The offer of a tie is off.": "A proposta de empate n\u00e3o vale mais.",
    "The others are still climbing.": "Ainda tem gente subindo.",
    "The others keep the table, with no host. To give it one, press Edit beside a member first.": "A tabela continua, sem ningu\u00e9m no comando. Se quiser que algu\u00e9m assuma, aperte Editar ao lado do nome antes de sair.",
    "The puzzle was replaced before you began. This is the new one.": "O enigma foi trocado antes de voc\u00ea come\u00e7ar. Este \u00e9 o novo.",
    "The queue holds %(count)s stack, front first": [
      "A fila tem %(count)s pilha, a come\u00e7ar pela da frente",
      "A fila tem %(count)s pilhas, a come\u00e7ar pela da frente"
    ],
    "The race is on": "Foi dada a largada",
    "The rematch has begun": "A revanche come\u00e7ou",
    "The rematch starts if they come back and accept.": "A revanche come\u00e7a se a pessoa voltar e aceitar.",
    "The room and everyone's results in it are deleted for good. Download the results first if you want to keep them.": "A sala e os resultados de todo mundo ser\u00e3o exclu\u00eddos de vez. Se quiser guardar os resultados, baixe antes.",
    "The round is over": "A rodada acabou",
    "The round is under way": "A rodada j\u00e1 come\u00e7ou",
    "The routes are kept back, since they would give away today's puzzle or a round that you have yet to finish.": "Os caminhos est\u00e3o ocultos, porque entregariam o enigma de hoje ou uma rodada que voc\u00ea ainda n\u00e3o terminou.",
    "The routes taken": "Os caminhos percorridos",
    "The scores are hidden": "O placar est\u00e1 oculto",
    "The search goes on, but this replay stops here.": "A busca continua, mas a demonstra\u00e7\u00e3o para aqui.",
    "The site cannot be reached. Check your connection and try again.": "N\u00e3o foi poss\u00edvel acessar o site. Confira sua conex\u00e3o e tente de novo.",
    "The site is busy. Trying again shortly\u2026": "O site est\u00e1 cheio. J\u00e1 vamos tentar de novo\u2026",
    "The start": "O in\u00edcio",
    "The turning point.": "O momento da virada.",
    "Their turn": "Aguarde a vez",
    "There are no words in that file.": "N\u00e3o h\u00e1 palavras nesse arquivo.",
    "There is no puzzle today": "Hoje n\u00e3o tem enigma",
    "There was no move with which %(name)s could have forced a win.": "Nenhuma jogada garantiria a vit\u00f3ria de %(name)s.",
    "There was no move with which you could have forced a win.": "Nenhuma jogada garantiria a sua vit\u00f3ria.",
    "These fit:": "Estas servem:",
    "They are @%(account)s.": "O convite \u00e9 de @%(account)s.",
    "They are playing as a guest.": "O convite \u00e9 de algu\u00e9m que joga como visitante.",
    "They move first.": "Quem convidou come\u00e7a.",
    "This invitation has ended": "Este convite n\u00e3o vale mais",
    "This is not in our word list. That is fine if you mean it.": "Esta palavra n\u00e3o est\u00e1 na nossa lista. Se for isso mesmo, tudo bem.",
    "This is now yesterday's puzzle, so it won't add to your streak.": "Este enigma agora \u00e9 o de ontem, ent\u00e3o n\u00e3o conta para a sua sequ\u00eancia.",
    "This ladder would give away today's puzzle, so it is secret until tomorrow.": "Esta escada entregaria o enigma de hoje, ent\u00e3o \u00e9 segredo at\u00e9 amanh\u00e3.",
    "This puzzle's length gave %(name)s the edge.": "O n\u00famero de passos deste enigma deu a vantagem a %(name)s.",
    "This puzzle's length gave you the edge.": "O n\u00famero de passos deste enigma deu a vantagem a voc\u00ea.",
    "This report is deleted for good, with everyone's results, wrong tries and points in it. Only each pupil can still open their own finished ladders.": "Este relat\u00f3rio ser\u00e1 exclu\u00eddo de vez, com os resultados, erros e pontos de todo mundo. As escadas terminadas continuam vis\u00edveis s\u00f3 para quem as fez.",
    "This site's word list is too small to pick a puzzle from.": "A lista de palavras deste site \u00e9 pequena demais para sortear um enigma.",
    "This week": "Esta semana",
    "Three over par": "Tr\u00eas passos acima do ideal",
    "To hand the room over instead, press Edit beside a member.": "Se preferir passar o comando da sala, aperte Editar ao lado de algu\u00e9m.",
    "Today's puzzle is waiting": "O enigma de hoje espera por voc\u00ea",
    "Too late: the ladder had just moved to %(word)s.": "Tarde demais: a escada tinha acabado de passar para %(word)s.",
    "Tricky: %(words)s": "Deu trabalho: %(words)s",
    "Try %(word)s.": "Tente %(word)s.",
    "Turn on": "Ativar",
    "Turning point": "Virada",
    "Two over par": "Dois passos acima do ideal",
    "Type a word.": "Digite uma palavra.",
    "Type the chain's words first.": "Primeiro digite as palavras da corrente.",
    "Waiting for %(name)s to accept.": "Esperando %(name)s aceitar.",
    "Waiting for %(name)s to open the game, since time counts from the moment you join.": "Esperando %(name)s abrir a partida, porque o tempo corre assim que voc\u00ea entra.",
    "Waiting for a player": "Esperando algu\u00e9m entrar",
    "Watch the rematch": "Assistir \u00e0 revanche",
    "We found no ladder for %(words)s.": "N\u00e3o achamos escada para %(words)s.",
    "We found no move with which %(name)s could have forced a win.": "N\u00e3o achamos nenhuma jogada que garantisse a vit\u00f3ria de %(name)s.",
    "We found no move with which you could have forced a win.": "N\u00e3o achamos nenhuma jogada que garantisse a sua vit\u00f3ria.",
    "We took %(headings)s for a heading.": [
      "Entendemos que %(headings)s \u00e9 um t\u00edtulo.",
      "Entendemos que %(headings)s s\u00e3o t\u00edtulos."
    ],
    "Well done, %(name)s!": "Muito bem, %(name)s!",
    "Well played": "Boa partida",
    "Well played, everyone!": "Todo mundo mandou bem!",
    "Who played": "Quem jogou",
    "Withdraw tie": "Retirar proposta",
    "Word %(number)s": "Palavra %(number)s",
    "You are %(place)s of %(total)s.": "Voc\u00ea est\u00e1 em %(place)s lugar, entre %(total)s.",
    "You are its last member. If its host has left too, it will be deleted.": "S\u00f3 resta voc\u00ea nela. Se quem comanda tamb\u00e9m saiu, ela ser\u00e1 exclu\u00edda.",
    "You are joint %(place)s of %(total)s.": "Voc\u00ea divide o %(place)s lugar, entre %(total)s.",
    "You are no longer in the queue.": "Voc\u00ea n\u00e3o est\u00e1 mais na fila.",
    "You are watching this game.": "Voc\u00ea est\u00e1 assistindo a esta partida.",
    "You beat %(name)s!": "Voc\u00ea ganhou de %(name)s!",
    "You both start at the same moment.": "Voc\u00eas come\u00e7am ao mesmo tempo.",
    "You can come back by its link, unless it is locked.": "Voc\u00ea pode voltar pelo link, se a sala n\u00e3o estiver trancada.",
    "You can no longer change this pack.": "Voc\u00ea n\u00e3o pode mais alterar esta cole\u00e7\u00e3o.",
    "You could still have won, by playing %(word)s.": "Voc\u00ea ainda podia vencer, jogando %(word)s.",
    "You did it in %(count)s step": [
      "Voc\u00ea conseguiu em %(count)s passo",
      "Voc\u00ea conseguiu em %(count)s passos"
    ],
    "You had more lives left.": "Voc\u00ea tinha mais vidas.",
    "You have %(count)s point in all.": [
      "Voc\u00ea tem %(count)s ponto no total.",
      "Voc\u00ea tem %(count)s pontos no total."
    ],
    "You have %(count)s point this week.": [
      "Voc\u00ea tem %(count)s ponto nesta semana.",
      "Voc\u00ea tem %(count)s pontos nesta semana."
    ],
    "You have offered a tie.": "Voc\u00ea prop\u00f4s empate.",
    "You have used %(word)s already. Try another letter.": "Voc\u00ea j\u00e1 usou %(word)s. Tente outra letra.",
    "You made it!": "Voc\u00ea conseguiu!",
    "You matched %(name)s.": "Voc\u00ea empatou com %(name)s.",
    "You move first.": "Voc\u00ea come\u00e7a.",
    "You played %(word)s.": "Voc\u00ea jogou %(word)s.",
    "You ran out of lives.": "Voc\u00ea ficou sem vidas.",
    "You ran out of time.": "Seu tempo acabou.",
    "You reached %(target)s after %(count)s step.": [
      "Voc\u00ea chegou a %(target)s em %(count)s passo.",
      "Voc\u00ea chegou a %(target)s em %(count)s passos."
    ],
    "You resigned.": "Voc\u00ea abandonou a partida.",
    "You see the words once the round is over.": "Voc\u00ea v\u00ea as palavras quando a rodada acabar.",
    "You stay as a member.": "Voc\u00ea continua como participante.",
    "You took back %(word)s.": "Voc\u00ea desfez a jogada %(word)s.",
    "You were still winning when the game ended.": "Voc\u00ea ainda estava ganhando quando a partida acabou.",
    "You will no longer be in the room.": "Voc\u00ea deixar\u00e1 a sala.",
    "You win!": "Voc\u00ea venceu!",
    "You're in, %(name)s": "Voc\u00ea entrou, %(name)s",
    "Your browser could not reach its push service. A private window has none.": "Seu navegador n\u00e3o conseguiu acessar o servi\u00e7o de notifica\u00e7\u00f5es. Ele n\u00e3o funciona em janela an\u00f4nima.",
    "Your browser has not allowed notifications from this site.": "Seu navegador n\u00e3o permitiu notifica\u00e7\u00f5es deste site.",
    "Your first result stands": "Vale o seu primeiro resultado",
    "Your friends keep the challenge, without your result.": "O desafio continua para as outras pessoas, sem o seu resultado.",
    "Your game is in the lobby while this page is open.": "Sua partida fica no sagu\u00e3o enquanto esta p\u00e1gina estiver aberta.",
    "Your homework is finished, and your teacher can see it.": "Voc\u00ea terminou a tarefa, e ela j\u00e1 foi entregue.",
    "Your last chance was move %(number)s: %(word)s would have won.": "Sua \u00faltima chance foi na jogada %(number)s: com %(word)s, voc\u00ea venceria.",
    "Your move!": "\u00c9 a sua vez!",
    "Your room is ready": "Sua sala est\u00e1 pronta",
    "Your turn": "Sua vez",
    "Your turn.": "Sua vez.",
    "Your word is on a ladder.": "Sua palavra entrou em uma escada.",
    "Your word, after %(word)s, towards %(target)s": "Sua palavra, depois de %(word)s, rumo a %(target)s",
    "Your words differ in length, so this is a Stretch puzzle.": "Suas palavras t\u00eam tamanhos diferentes, ent\u00e3o este \u00e9 um enigma Sanfona.",
    "a better word\u0004Better:": "Melhor:",
    "a daily puzzle's number\u0004Daily %(number)s": "Enigma n\u00ba\u00a0%(number)s",
    "a gap in a clue, read aloud\u0004blank": "lacuna",
    "a ladder's first word\u0004From": "De",
    "a ladder's first word\u0004Start": "In\u00edcio",
    "a ladder's last word\u0004Target": "Alvo",
    "a ladder's last word\u0004To": "At\u00e9",
    "a member from a room\u0004Remove": "Remover",
    "a member of a room\u0004Edit": "Editar",
    "begin the homework\u0004Start": "Come\u00e7ar",
    "beside a move\u0004closer": "avan\u00e7ou",
    "beside a move that cost a life\u0004waited": "esperou",
    "beside a move that cost no life\u0004free": "gr\u00e1tis",
    "close a panel\u0004Close": "Fechar",
    "family game": "modo fam\u00edlia",
    "has not begun the round\u0004Not yet": "Ainda n\u00e3o",
    "homework\u0004Reopen": "Reabrir",
    "kept on this device until a ladder is whole": "guardada neste aparelho at\u00e9 haver uma escada completa",
    "kept on this device, and saved once the site can be reached": "guardada neste aparelho; ser\u00e1 salva quando a conex\u00e3o voltar",
    "key\u0004Delete": "Apagar",
    "key\u0004Enter": "Enter",
    "listed for everyone": "vis\u00edvel para todo mundo",
    "needs mending": "precisa de conserto",
    "no hints": "sem dicas",
    "no route": "sem sa\u00edda",
    "not rated": "n\u00e3o vale ranking",
    "of a game in the lobby\u0004Yours": "Sua",
    "of a ladder\u0004Not done": "N\u00e3o feita",
    "of a ladder\u0004To do": "A fazer",
    "of a ladder\u0004\u2713 Done": "\u2713 Feita",
    "of a member\u0004Removed": "Fora da sala",
    "of a move\u0004Undone.": "Jogada desfeita.",
    "of a pack\u0004saved": "salva",
    "of a player\u0004Away": "Ausente",
    "of a player\u0004Guest": "Visitante",
    "of a puzzle\u0004Solved": "Resolvido",
    "of homework\u0004It has closed": "J\u00e1 foi encerrada",
    "only people with the link": "s\u00f3 para quem tem o link",
    "ordinal: few\u0004%(rank)srd": "%(rank)s\u00ba",
    "ordinal: one\u0004%(rank)sst": "%(rank)s\u00ba",
    "ordinal: other\u0004%(rank)sth": "%(rank)s\u00ba",
    "ordinal: two\u0004%(rank)snd": "%(rank)s\u00ba",
    "par %(par)s": "ideal:\u00a0%(par)s",
    "replay the search\u0004Pause": "Pausar",
    "replay the search\u0004Run": "Rodar",
    "saved, but for what is marked, which is kept on this device": "salva, menos o que est\u00e1 marcado, que fica neste aparelho",
    "saving\u2026": "salvando\u2026",
    "skip the lesson\u0004Skip": "Pular",
    "the reader's seat\u0004You": "Voc\u00ea",
    "the step after %(word)s (%(members)s)": "o passo depois de %(word)s (%(members)s)",
    "to the clipboard\u0004Copied": "Copiado",
    "with clues": "com pistas",
    "\u201c%(text)s\u201d": "\u201c%(text)s\u201d",
    "\u2713 %(count)s step": [
      "\u2713 %(count)s passo",
      "\u2713 %(count)s passos"
    ],
    "\u2713 All done": "\u2713 Tudo feito"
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
    "DATETIME_FORMAT": "j \\d\\e F \\d\\e Y \u00e0\\s H:i",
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
    "FIRST_DAY_OF_WEEK": 0,
    "MONTH_DAY_FORMAT": "j \\d\\e F",
    "NUMBER_GROUPING": 3,
    "SHORT_DATETIME_FORMAT": "d/m/Y H:i",
    "SHORT_DATE_FORMAT": "d/m/Y",
    "THOUSAND_SEPARATOR": ".",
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

