what-to-make = 作るもの
worksheet = プリント
booklet = 問題集
game = ゲーム
size = サイズ
level = 難易度
title-label = タイトル（{ $most }文字まで）
title-placeholder = 省略可（例：4年2組）
puzzles-per-page = 1ページの問題数
paper = 用紙
paper-a4 = A4
paper-letter = レター

large-print = 大きな文字
with-name-line = 名前欄
with-rules = ルール
with-answers = 解答
with-cover = 表紙
with-codes = QRコード

make-worksheet = プリントを作る
make-booklet = 問題集を作る
print = 印刷
copy-link = リンクをコピー
cancel = キャンセル
making = ページを作成中
worksheet-made = { $puzzles }問、{ $pages }ページです。リンクから同じプリントをまた開けます。
booklet-made = { $puzzles }問の問題集で、印刷は{ $pages }ページです。リンクからまた開けます。
link-copied = コピーしました。どの端末でも、このリンクで同じページを開けます。
link-not-copied = このブラウザではコピーできませんでした。このページのアドレスをコピーしてください。
outdated = フォームの内容が、下の問題と違っています。印刷の前に作り直してください。

set = セット{ $number }
remove-set = セット{ $number }を削除
puzzle-count = 問題数
add-set = 別の種類や難易度を追加
sets-in-order = この順に印刷します。

choice = ゲーム{ $number }
remove-choice = ゲーム{ $number }を削除
add-game = ゲームを追加
add-all-games = すべて追加
page-count = 問題のページ数
from-level = 最初の難易度
to-level = 最後の難易度
what-to-print = 印刷する範囲
part-whole = 問題集全体
part-puzzles = 解答なし
part-answers = 解答のみ

outline = 問題数：{ $shares }。
level-share = { $level }{ $count }問
games-take-turns = ゲームはこの順に繰り返します。
level-has-only = { $level }は{ $games }だけです。
level-leaves-out = { $level }に{ $games }は入りません。

name-line = 名前
puzzles-heading = 問題
answers-heading = 解答
answers-of-game = { $game }の解答
answers-of-title = { $title }：解答
puzzle-number = 問{ $number }
on-page = { $page }ページ
rules-one-size = どの行と列にも1〜{ $size }の数字が1つずつ入るように、マスを埋めましょう。
rules-several-sizes = どの行と列にも数字が1つずつ入るように、マスを埋めましょう（{ $ranges }）。
range-at-size = { $size }×{ $size }は1〜{ $size }
rules-of-game = { $game }：{ $rules }

mixed-booklet-title = パズル問題集
subtitle-levels = { $first }から{ $last }まで、全{ $count }問
subtitle-one-level = { $level }、全{ $count }問
subtitle-one-puzzle = 全1問

guide-heading = 遊び方
example-at-start = { $size }×{ $size }の例題
example-under-way = { $size }×{ $size }の途中図
example-answer = 答え
example-question = 色のついたマスには何が入るでしょうか？

bad-count = 問題数は「{ $text }」ではなく、1〜{ $most }にしてください
too-many-puzzles = プリントは{ $most }問までですが、合計が{ $total }問になっています
bad-page-count = 1ページ{ $per-page }問の場合、ページ数は「{ $text }」ではなく、1〜{ $most }にしてください
bad-per-page = 1ページの問題数は「{ $text }」ではなく、1、2、4、6のどれかにしてください
long-title = タイトルは{ $most }文字までです
no-level = プリントには難易度の指定が必要です
level-not-offered = これらのゲームには、どれにも{ $level }がありません
game-lacks-levels = { $game }には、これらの難易度がありません。サイズか難易度を変えるか、削除してください
too-few-pages = 難易度が{ $count }段階なら、{ $count }問以上必要です。ページを増やしてください
no-room-for-game = { $game }を入れる余地がありません。ページを増やしてください
too-few-different = { $game }の異なる問題を、必要な数だけ作れませんでした
faulty-puzzle = 問{ $number }：{ $cause }
unprintable-size = これらの問題は、印刷できるサイズではありません
no-example = { $game }の例題を作れませんでした

bad-part = 範囲は「{ $text }」ではなく、whole、puzzles、answersのどれかにしてください
bad-paper = 用紙は「{ $text }」ではなく、a4かletterにしてください
bad-switch = { $name }は「{ $text }」ではなく、0か1にしてください
bad-version = { $name }は「{ $text }」ではなく、{ $version }にしてください
bad-set = 追加の問題は「{ $text }」ではなく、「ゲーム:サイズ:難易度:問題数」の形で指定してください
