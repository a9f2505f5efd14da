skip = Pular para o conteúdo
all-games = Todos os jogos
breadcrumb = Trilha de navegação
site = Site
play = Jogar
today = Hoje
learn = Aprender
tools = Recursos
stats = Progresso
solver = Resolvedor
photo = Foto
print = Imprimir
daily-sudoku = Sudoku diário
daily-futoshiki = Futoshiki diário
daily-killer = Killer diário
theme = Tema
menu = Menu
install = Instalar o app
promise = Grátis, sem cadastro e sem rastreamento.
privacy = Privacidade
credits = Créditos
more-puzzles = Mais desafios no Pencilmark

language = Idioma
offer-language = Continuar em português
decline-language = Agora não

load-failure = Esta página não terminou de carregar. Verifique sua conexão: as partidas salvas estão seguras.
try-again = Tentar de novo
update-failure = O Pencilmark foi atualizado depois que esta página abriu. Recarregue para continuar: as partidas salvas
    estão seguras.
reload = Recarregar
wasm-failure = Para jogar, é preciso WebAssembly, que este navegador não tem ou desativou, como faz o Modo de Bloqueio.
    No iPhone, é preciso o iOS 16 ou mais novo.
crash-failure = Uma falha no Pencilmark parou esta página. Sua partida está salva.
no-script = Você pode ler esta página assim mesmo. Para jogar, é preciso JavaScript.
server-busy = o servidor está ocupado: tente de novo daqui a pouco
server-fault = algo deu errado no servidor

logic-puzzle = Jogo de lógica
app-name = Pencilmark: Sudoku e Futoshiki
app-description = Sudoku e Futoshiki sem chute, com dicas que ensinam. Grátis, privado e funciona offline.
phone-screenshot = Um Sudoku com notas, no celular
desktop-screenshot = Uma dica em um Futoshiki
