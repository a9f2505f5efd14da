no-signs = 不等号のルールは、f-puzzlesやSudokuPadのリンクでは表せません
no-calculations = カルクドクのケージは、f-puzzlesやSudokuPadのリンクでは表せません
no-such-rule = この問題には、f-puzzlesやSudokuPadのリンクでは表せないルールがあります
