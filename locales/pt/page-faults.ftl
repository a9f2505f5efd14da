other-game = este é { $own }, e não { $asked }
size-is-no-number = o tamanho tem de ser um número, e não “{ $text }”
before-first-daily = o primeiro desafio diário saiu em { $date }
daily-not-out = o desafio de { $date } ainda não saiu
no-such-daily = { $date } não tem desafio diário de nível { $level }: escolha { $choices }
no-such-theme = não existe um tema chamado “{ $theme }”: escolha { $choices }
embed-needs-one-game = um quadro incorporado mostra um só jogo: acrescente ?p=DESAFIO ou ?daily=sudoku

worker-crashed = uma falha no Pencilmark interrompeu a tarefa. Nada se perdeu; recarregar a página pode ajudar
worker-outdated = o Pencilmark foi atualizado depois que esta página abriu. Recarregue e tente de novo
worker-unavailable = parte do Pencilmark não carregou. Verifique sua conexão e tente de novo
