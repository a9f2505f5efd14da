take = Tirar foto
choose = Escolher imagem
mark-corners = Marcar os cantos
try-again = Tentar de novo
close = Fechar
next-unsure = Próxima dúvida
draw-cages = Desenhar gaiolas
confirm = Confirmar

next-grid = Outra grade
discard = Descartar foto
move-corners = Mover cantos

reading = Lendo a imagem…
stays-on-device = Ela fica no seu aparelho.
not-read = A imagem não foi lida
looks-like-killer = Parece um Killer
is-this-your-grid = Esta é a sua grade?
cages-not-read = As gaiolas e as somas não foram lidas.
draw-them-next = Desenhe-as a seguir.
check-then-draw = { $count ->
    [1] Confira { $count } casa com “?” e desenhe as gaiolas.
   *[other] Confira { $count } casas com “?” e desenhe as gaiolas.
  }
no-doubt = Nenhuma casa em dúvida. Para corrigir alguma, selecione-a.
not-one-solution = Ela não tem solução única.
compare = Compare com a imagem.
check = { $count ->
    [1] Confira { $count } casa com “?”.
   *[other] Confira { $count } casas com “?”.
  }
grid-of = Grade { $place } de { $count }.
grid-not-read = A grade { $place } não foi lida: { $cause }.
straightened = Sua imagem, endireitada

corners-help = Ponha um anel em cada canto da grade. Arraste, use as setas ou toque no anel e depois no lugar dele.
your-picture = Sua imagem
cancel = Cancelar
read-grid = Ler a grade
first-corner = Primeiro canto
second-corner = Segundo canto
third-corner = Terceiro canto
fourth-corner = Quarto canto
corner-place = { $corner }: a { $across }% da esquerda e { $down }% do topo

damaged = a imagem está danificada ou incompleta
other-format = não é possível abrir este tipo de imagem: salve como JPEG ou PNG
too-many-pixels = a imagem tem { $width } × { $height } pixels, acima do limite de { $limit } megapixels
too-many-bytes = o arquivo da imagem passa do limite de { $limit } MB
no-grid = nenhuma grade foi encontrada na imagem
stray-corners = os quatro cantos não cercam uma grade
cut-off = parte da grade está cortada ou encoberta
too-few-givens = não deu para distinguir números impressos suficientes na grade
cages = isto parece um Sudoku Killer, e não é possível ler as gaiolas: desenhe-as na página do resolvedor
old-browser = este navegador é antigo demais para ler imagens
undecodable = a imagem está danificada ou é de um tipo que este navegador não abre
unreadable = não foi possível ler esse arquivo
crashed = uma falha no Pencilmark interrompeu a leitura. Nada se perdeu
unavailable = não foi possível carregar o leitor de imagens. Na primeira vez, ele precisa de conexão
outdated = o Pencilmark foi atualizado depois que esta página abriu. Recarregue e tente de novo

other-kind = isto parece { $kind }, que não dá para ler de uma imagem
killer = um Sudoku Killer
caged = um desafio com gaiolas e sem blocos
jigsaw = um Sudoku Irregular
diagonal = um Sudoku X
greater-than = um Sudoku Maior-Menor
upright-boxes = um Sudoku 6×6 com blocos de três casas de altura
other-size = uma grade { $size }×{ $size } de outro tipo
