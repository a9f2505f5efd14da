no-signs = os links do f-puzzles e do SudokuPad não têm regra para sinais de maior e menor
no-calculations = os links do f-puzzles e do SudokuPad não têm regra para gaiolas de Calcudoku
no-such-rule = os links do f-puzzles e do SudokuPad não conseguem expressar uma das regras deste desafio
