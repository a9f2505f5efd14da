invitation = Resolva um { $game }, e seus tempos, sua sequência e sua evolução aparecem aqui.
todays-easy = Fácil de hoje
how-to-play = Como jogar

finished-in-all = { $count ->
    [1] concluído no total
   *[other] concluídos no total
  }
streaks = Sequência diária: { $current ->
    [1] { $current } dia
   *[other] { $current } dias
  }. Maior: { $longest ->
    [1] { $longest } dia
   *[other] { $longest } dias
  }.
finishes-by-week = Concluídos em cada uma das últimas { $weeks } semanas

originals-of-size = Originais { $size }
shared-and-imported = Recebidos e importados
solved = Vitórias
best = Recorde
median = Mediana
assisted = Com ajuda
all-with-auto-notes = Estes tempos são com Notas automáticas.
best-with-auto-notes = Recorde com Notas automáticas: { $best } · Mediana: { $median }
median-with-auto-notes = Mediana com Notas automáticas: { $median }
plot = Gráfico dos últimos { $count } tempos: melhor { $fastest }, pior { $slowest }, mais recente { $latest }
pace-steady = Suas últimas { $count } partidas tiveram quase o mesmo ritmo das { $count } anteriores.
pace-quicker = Suas últimas { $count } partidas foram { $percent }% mais rápidas que as { $count } anteriores.
pace-slower = Suas últimas { $count } partidas foram { $percent }% mais lentas que as { $count } anteriores.

stars = Estrelas
stars-earned = { $stars } conquistadas no Futoshiki
collection = A coleção
originals-collected = { $collected } de { $all } originais na coleção. Escolha qualquer um para jogar.
original = Desafio { $number }
original-collected = Desafio { $number }, na coleção

backup = Backup
backup-explained = Um só arquivo guarda suas partidas, tempos, estrelas e ajustes. A importação soma ao que já está aqui
    e nunca remove nada.
export-backup = Exportar backup
import-backup = Importar backup
copy-backup = Copiar backup
paste-backup = Colar backup
ask-to-keep-data = Pedir ao navegador que guarde meus dados
nothing-to-back-up = O armazenamento está bloqueado neste navegador, então não há o que guardar no backup.
backup-downloaded = O backup está nos seus downloads.
backup-copied = Copiado. Agora aperte “Colar backup” no outro navegador ou no app.
copy-refused = Este navegador não permitiu copiar. Exporte um backup.
keeping-agreed = O navegador aceitou não apagar seus dados por conta própria.
keeping-refused = O navegador não aceitou. Instale o app ou guarde um backup.

backup-refused = { $cause }. Nada foi alterado.
backup-unreadable = este arquivo é grande demais para ser um backup, ou não pôde ser lido
paste-refused = este navegador não permitiu colar
backup-not-kept = O armazenamento está bloqueado ou cheio, e não deu para salvar o backup inteiro. Guarde o arquivo.

imported = A importação trouxe { $solves ->
    [1] { $solves } vitória
   *[other] { $solves } vitórias
  }, { $stars ->
    [1] { $stars } estrela
   *[other] { $stars } estrelas
  } e { $games ->
    [1] { $games } partida em andamento
   *[other] { $games } partidas em andamento
  }.
games-advanced = { $count ->
    [1] { $count } partida foi atualizada pelo backup.
   *[other] { $count } partidas foram atualizadas pelo backup.
  }
kept-both = { $count ->
    [1] Em { $count } desafio jogado de duas maneiras, as duas partidas foram mantidas: veja a página inicial.
   *[other] Em { $count } desafios jogados de duas maneiras, as duas partidas foram mantidas: veja a página inicial.
  }
games-stayed = { $count ->
    [1] { $count } partida estava mais adiantada aqui e foi mantida.
   *[other] { $count } partidas estavam mais adiantadas aqui e foram mantidas.
  }
settings-taken = { $count ->
    [1] { $count } ajuste foi importado.
   *[other] { $count } ajustes foram importados.
  }
settings-stayed = { $count ->
    [1] { $count } ajuste era diferente e ficou como estava aqui.
   *[other] { $count } ajustes eram diferentes e ficaram como estavam aqui.
  }
nothing-new = As partidas e os registros do backup já estavam aqui.
