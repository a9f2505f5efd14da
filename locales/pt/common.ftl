month-name = { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
  }
short-month-name = { $month ->
    [1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
   *[12] dez
  }
weekday = { $weekday ->
    [1] segunda
    [2] terça
    [3] quarta
    [4] quinta
    [5] sexta
    [6] sábado
   *[7] domingo
  }
short-weekday = { $weekday ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
  }
weekday-initial = { $weekday ->
    [1] S
    [2] T
    [3] Q
    [4] Q
    [5] S
    [6] S
   *[7] D
  }
date = { $day ->
    [1] { $day }º
   *[other] { $day }
  } de { $month } de { $year }
short-date = { $day } { $month }
month-of-year = { $month } de { $year }

no-streak = Comece uma sequência hoje
streak = { $days ->
    [1] Sequência de { $days } dia
   *[other] { $days } dias seguidos
  }
week-unsolved = Nenhum desafio diário resolvido nos últimos sete dias
week-solved = Dos últimos sete dias, estes tiveram um desafio diário resolvido: { $weekdays }

size-and-level = { $size } { $level }
originals-of-size = Originais { $size }
from-photo = De uma foto
from-solver = Do resolvedor
shared-puzzle = Desafio recebido
original-title = Desafio { $number } · { $kind }
daily-title = { $date } · { $kind }

blue = azul
green = verde
orange = laranja
purple = roxo
red = vermelho
yellow = amarelo
teal = turquesa
pink = rosa
grey = cinza

close = Fechar
dismiss = Dispensar
rule-list = Regras
left-to-place = { $count ->
    [1] falta { $count }
   *[other] faltam { $count }
  }
star-earned = Conquistada:{" "}
star-not-earned = Ainda não conquistada:{" "}

qr-code = Código QR do link
send = Enviar…
copied = Copiado.
copy-refused = Este navegador não permitiu copiar. Selecione o texto acima e copie você mesmo.
copy-refused-with-text = Este navegador não permitiu copiar. Selecione aqui: { $text }
open-in-sudokupad = Abrir no SudokuPad

not-saving = O armazenamento está bloqueado ou cheio, e esta partida pode se perder quando você sair da página.
newer-save = Um registro salvo por uma versão mais nova do Pencilmark foi mantido intacto, e esta partida pode se perder
    quando você sair. Recarregue com internet para atualizar.
history-lost = Sua partida está inteira, mas o histórico de jogadas foi danificado.
set-aside = { $record } estava danificado e foi posto de lado. Todo o resto está a salvo.
unknown-game = jogo
damaged-game = um { $game } salvo
damaged-dealt-game = um { $game } salvo, de nível { $level },
damaged-original = seu { $game } salvo, o Desafio { $number },
damaged-daily = seu { $game } diário de { $date }
damaged-shared-game = um { $game } salvo, vindo de um link ou do resolvedor,
damaged-page = o registro de qual { $game } você tinha aberto
damaged-times = um registro dos seus tempos no { $game }
damaged-stars = o registro das suas estrelas no Futoshiki
damaged-lessons = o registro das suas lições
damaged-settings = um registro dos seus ajustes
