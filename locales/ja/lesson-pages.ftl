learn = 学ぶ
index-lead = ルールからチェーンまで。考え方を盤面で見てから、自分で見つけてみましょう。
index-title = ナンプレと不等式パズルの解き方・コツ講座 · Pencilmark
index-description = ナンプレ、不等式パズル、キラー、サーモ、カルクドクなどの解き方を無料で学べます。どのテクニックにも例題と、何問でも解ける練習問題があります。
course-heading = { $game }講座
adds-to-sudoku = { $link }の応用編です。
sudoku-course-link = ナンプレ講座
read-rules-first = はじめての方は、先に{ $link }をお読みください。
rules-link = ルール

rules-title = { $game }のルールと遊び方：1分で入門 · Pencilmark
rules-summary = 小さな問題を実際に解きながら、{ $game }のルールを覚えましょう。1分でわかります。
notes-title = { $games }のメモの取り方 · Pencilmark
notes-summary = メモとは、そのマスにまだ入る可能性のある数字（候補）を、小さく書いておくものです。
technique-title = { $technique }：{ $games }の解き方 · Pencilmark

idea = 考え方
how-to-spot = 見つけ方
in-puzzle = { $puzzle }の例
opens-up = ここから決まる数字：
more-lessons = ほかのレッスン
lesson-before = 前のレッスン
lesson-after = 次のレッスン

legend-region = 色のついたマスが、注目する範囲です。
legend-evidence = 枠で囲んだマスが根拠です。
legend-keys = 丸で囲んだメモが、この形を作ります。
legend-chain = 矢印に沿って、四角で囲んだメモは誤り、丸で囲んだメモは正しいと仮定します。
legend-sets = 点線のマスは、まとめて1つとみなします。
legend-removals = 取り消し線のメモは消せます。
legend-strong-link = 実線で結んだ2つのメモは、少なくとも一方が正しいものです。
legend-weak-link = 破線で結んだ2つのメモが、両方とも正しいことはありません。
