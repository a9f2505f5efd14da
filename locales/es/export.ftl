no-signs = los enlaces de f-puzzles y SudokuPad no tienen regla para los signos de mayor y menor
no-calculations = los enlaces de f-puzzles y SudokuPad no tienen regla para las jaulas de un Calcudoku
no-such-rule = los enlaces de f-puzzles y SudokuPad no pueden expresar una de las reglas de este puzle
