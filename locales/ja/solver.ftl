size = サイズ
kind = 種類
classic-grid = 通常{ $size }
mixed-grid = 複合ルール{ $size }
variant-grid = { $kind }{ $size }

ink-typing = 入力先
ink-enter = 入力
ink-belongs-to = 区分
cages = ケージ
regions = エリア
givens = 初期数字
my-entries = 自分の数字

undo = 元に戻す
redo = やり直す
erase = 消す
empty = 空き
empty-spoken = 空きマス
sign-right = 右に不等号
sign-below = 下に不等号
join-right = 右と結合
join-below = 下と結合
next = 次へ
next-spoken = 次へ（まだ描いていない所）
clear = 全消去
paste-or-open = 貼り付け・開く

operation-key = { $sign }、{ $operation }
add = 足し算
subtract = 引き算
multiply = 掛け算
divide = 割り算

undone = 元に戻しました
redone = やり直しました
last-square-typed = 最後のマスです。変更するには、マスを選んでください。
unsure-square = 要確認：{ $square }
cage-is-finished = そのケージは完成しています。描き直すには、消してください。
region-is-finished = そのエリアは完成しています。描き直すには、消してください。
lone-square-has-no-operation = 1マスのケージには、数字だけを入れます。
cage-erased = ケージを消しました
region-erased = エリアを消しました
cage-drawn = { $squares }マスのケージ
cage-drawn-with-sum = { $squares }マスのケージ、合計{ $sum }
region-drawn = { $squares }マスのエリア

cage-without-target = { $squares }マスのケージ、目標値なし
cage-without-operation = { $squares }マスのケージ、目標値{ $target }、演算記号なし
cage-with-clue = { $squares }マスのケージ、{ $clue }

verdict = 判定
enter-a-puzzle = 問題を入力
enter-by-photo = 写真を撮るか、初期数字を1行ずつ入力してください。
enter-by-typing = 初期数字を1行ずつ入力してください。
enter-by-link = リンクを貼り付けるか、初期数字を1行ずつ入力してください。
enter-calcudoku = ケージをドラッグかShift＋矢印キーで描き、目標値と＋、−、×、÷のどれかを入力します。
enter-killer = ケージをドラッグかShift＋矢印キーで描き、合計を入力します。
enter-jigsaw = 各エリアをドラッグかShift＋矢印キーで描き、初期数字を入力します。
enter-signs = マスの間をタップすると不等号が入り、もう一度で逆向きになります。初期数字があれば入力します。
checking = 判定中…
no-verdict = 判定できません

still-to-do = 残りの入力
cage-too-large = { $place }のケージは{ $squares }マスですが、上限は{ $most }マスです。
cage-in-pieces = { $place }のケージがつながっていません。
cage-must-be-pair = { $place }のケージは{ $squares }マスですが、−と÷は2マス限定です。
cage-out-of-reach = { $place }のケージは、{ $squares }マスで{ $clue }を作れません。
cage-needs-sum = { $place }のケージに合計が必要です。
cage-needs-target = { $place }のケージに目標値が必要です。
cage-needs-operation = { $place }のケージに＋、−、×、÷のどれかが必要です。
other-cages-too = ほかの{ $count }個のケージも同様です。
region-too-large = { $place }のエリアは{ $squares }マスですが、必要なのは{ $needed }マスだけです。
region-too-small = { $place }のエリアは{ $squares }マスですが、{ $needed }マス必要です。
region-in-pieces = { $place }のエリアがつながっていません。
other-regions-too = ほかの{ $count }個のエリアも同様です。
sums-too-large = ケージの合計がすでに{ $stated }で、盤面全体の{ $total }を超えています。
squares-in-no-cage = { $count ->
    [1] { $first }がケージに入っていません。
   *[other] { $first }など{ $count }マスがケージに入っていません。
  }
squares-in-no-region = { $count ->
    [1] { $first }がエリアに入っていません。
   *[other] { $first }など{ $count }マスがエリアに入っていません。
  }

no-solution = 解がありません
cannot-be-finished = ルール違反はありませんが、盤面を完成できません。
sums-miss-total = ケージの合計は全部で{ $total }のはずですが、{ $stated }になっています。
no-given-to-blame = 原因となる初期数字を1つに特定できませんでした。線、記号、ケージも元の問題と見比べてください。
probably-mistyped = 入力ミスと思われる箇所：
several-slips = 入力ミスが2か所以上あるはずです。
several-slips-or-cage = 入力ミスが2か所以上あるか、ケージの形が違うはずです。
several-slips-or-region = 入力ミスが2か所以上あるか、エリアの形が違うはずです。
fault-not-traced = 原因を特定できませんでした。
compare-rows = 各行を元の問題と見比べてください。
compare-cages = 各ケージを元の問題と見比べてください。
compare-regions = 各エリアを元の問題と見比べてください。

several-solutions = 解が複数あります
undetermined = { $count }マスが決まりません。
undetermined-at-least = 少なくとも{ $count }マスが決まりません。
clue-missing-or-suspect = 手がかりの抜けか、入力ミスがあります：
clue-missing-or-mistyped = 手がかりの抜けか、入力ミスがあります。
undetermined-named = { $count }マスが決まりません（{ $squares }）。
undetermined-at-least-named = 少なくとも{ $count }マスが決まりません（{ $squares }）。
squares-and-more = { $squares }、ほか{ $count }マス

undecided = 未判定
not-counted = 制限時間内に解を数えきれませんでした。問題に誤りがあるという意味ではありません。
too-open = 手がかりが少なく、制限時間内に判定できません。初期数字を増やしてください。
too-open-with-signs = 手がかりが少なく、制限時間内に判定できません。初期数字か不等号を増やしてください。

suspect-given = { $place }の{ $digit }
suspect-cage = { $place }のケージ（{ $clue }）
suspect-sum = { $place }の合計{ $sum }
suspect-sign-right = { $place }の右の不等号
suspect-sign-below = { $place }の下の不等号
mend-change = { $clue }にする
mend-turn = 逆にする
mend-remove = 削除
mend-spoken = { $suspect }：{ $mend }

one-solution = 解は1つです
already-solved = すべてのマスが埋まり、ルールもすべて満たしています。
level-needs = 難易度：{ $level }。必要なテクニック：
beyond-level-needs = 難易度：{ $level }より上。必要なテクニック：
entries-right = 自分の数字はすべて合っています。
entries-wrong = 自分の数字のうち、{ $squares }が間違っています。
not-setters-solution = 作者自身の解とは違うため、この問題には別のルールがあります。
play = プレイ
step-through = 手順を見る

step-of = ステップ{ $step }／{ $steps }
the-solution = 答え
previous-step = 前のステップ
next-step = 次へ
skip-to-solution = 答え
back-to-editing = 編集に戻る

rules-heading = この問題のルール
setters-words = 作者の説明

importer-heading = 問題を貼り付ける・開く
puzzle-text = 問題のテキスト
puzzle-text-placeholder = ここに貼り付けるか、ファイルや画像をページにドロップ
read-the-text = テキストを読み込む
open-a-file = ファイルを開く
reading = 読み込み中…
puzzles-read = { $count }問を読み込みました。
puzzle-in-file = ファイル内の問題
puzzle-by-name = { $number }：{ $name }
puzzle-by-line = { $number }：{ $line }行目

file-unreadable = ファイルを読み込めませんでした
draft-is-newer = この下書きは、新しいバージョンのPencilmarkのものです。再読み込みして、もう一度お試しください
draft-is-damaged = キラーナンプレ、ジグソーナンプレ、またはカルクドクの下書きが壊れています。リンク全体をコピーしてください
