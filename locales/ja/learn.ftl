how-to-play = { $game }の遊び方
breadcrumb = パンくずリスト
course-link = { $game }講座
skip-and-play = スキップして遊ぶ
back-to-game = ゲームに戻る

game-tabs = ゲーム
part-tabs = レッスンの内容
example-tab = 例題
practise-tab = 練習

messages = メッセージ
spoken-box = { $heading }。{ $words }
example-step = 例題：ステップ{ $step }／{ $steps }
answer-step = 解答：ステップ{ $step }／{ $steps }
guided-step = ステップ{ $step }／{ $steps }
solved = クリア
find-it = 探そう：{ $technique }
your-turn = やってみましょう
hint-heading = ヒント
right = 正解
lesson-passed = 正解。レッスン合格です
pattern-found = その形です
not-quite = 惜しい
not-yet = まだです
one-moment = お待ちください

setting-up = 新しい盤面を用意しています…
select-first = 先にマスを選んでから、数字を押してください。
have-another-go = もう一度やってみましょう。

exercises = 練習問題
exercises-done = 練習問題{ $count }問中{ $done }問完了
steps-done = { $count }ステップ中{ $done }ステップ完了

keys-toggle-note = メモを書く・消す
keys-light-number = 数字を強調する
keys-strike-note = メモを消す

digit-entered = { $digit }を入力
digit-on = { $digit }、オン
digit-off = { $digit }、オフ
squares-marked = { $count }マス選択中

next-page = 次へ
previous-page = 前へ
check = チェック
clear = 選択解除
hint = ヒント
show-me = 答えを見る

try-it-yourself = 自分で解いてみる
try-another = 別の問題に挑戦
try-again = 再試行
next-exercise = 次の練習問題
deal-puzzle = これを使う問題を解く
next-lesson = 次へ：{ $lesson }
first-lesson = 始める：{ $lesson }
back-to-course = 講座に戻る
play-game = { $game }で遊ぶ

course-standing = { $count }レッスン中{ $passed }レッスン合格
lessons-passed = 合格したレッスン
tile-passed = 合格
tile-next = 次はここ
tile-begun = { $solved }／{ $goal }問
