no-signs = Links zu f-puzzles und SudokuPad kennen keine Regel für Vergleichszeichen
no-calculations = Links zu f-puzzles und SudokuPad kennen keine Regel für Calcudoku-Käfige
no-such-rule = Links zu f-puzzles und SudokuPad können eine Regel dieses Rätsels nicht ausdrücken
