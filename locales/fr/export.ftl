no-signs = les liens f-puzzles et SudokuPad n’ont pas de règle pour les signes d’inégalité
no-calculations = les liens f-puzzles et SudokuPad n’ont pas de règle pour les cages d’un Calcudoku
no-such-rule = les liens f-puzzles et SudokuPad ne peuvent pas exprimer l’une des règles de cette grille
