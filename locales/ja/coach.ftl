short-squares = { $squares }
squares-in-line = { $line }の{ FORM($places, $form) }
one-of-rows = { $form ->
    [and] { FORM($numbers, "dot") }行目
    [dot] { FORM($numbers, "dot") }行目
    [squares] { FORM($numbers, "dot") }行目
   *[plain] { COUNT($numbers) ->
        [2] { FORM($numbers, "rows") }行目
       *[other] { FORM($numbers, "dot") }行目のどれか
      }
  }
one-of-columns = { $form ->
    [and] { FORM($numbers, "dot") }列目
    [dot] { FORM($numbers, "dot") }列目
    [squares] { FORM($numbers, "dot") }列目
   *[plain] { COUNT($numbers) ->
        [2] { FORM($numbers, "columns") }列目
       *[other] { FORM($numbers, "dot") }列目のどれか
      }
  }
marked-squares = 印のついた{ $count }マス

each-of-them = それらの各マス
that-square = そのマス
    .gender = single
both-ends = 両端それぞれ
one-of-each-kind = オンとオフ両方のマス

rows = { FORM($numbers, "dot") }行目
    .gender = rows
columns = { FORM($numbers, "dot") }列目
    .gender = columns
top-left-box = 左上のブロック
top-middle-box = 上段中央のブロック
top-right-box = 右上のブロック
middle-left-box = 中段左のブロック
centre-box = 中央のブロック
middle-right-box = 中段右のブロック
bottom-left-box = 左下のブロック
bottom-middle-box = 下段中央のブロック
bottom-right-box = 右下のブロック
falling-diagonal = 右下がりの対角線
rising-diagonal = 右上がりの対角線
region-at = { $square }のエリア

cage-at = { $square }のケージ（合計{ $sum }）
its-cage = 同じケージ
total-of = { $houses }の合計
move-from-digit = { $squares }の{ $digit }からの{ $rule }
digit-already-in = { $rule }にすでにある{ $digit }

a-digit = { $digit }
digits-in-squares = { FORM($squares, "squares") }の{ FORM($digits, "dot") }
more-candidates = { $before }、{ $next }

so-must-be = よって、{ $square }は{ $digit }に決まります。
so-cannot-be = よって、{ $square }に{ FORM($digits, "and") }は入りません。
so-rule-out = よって、{ $candidates }を消せます。
same-step-rules-out = 同じ理由で、{ $candidates }も消せます。
shares-a-house = { $squares }は{ $seen }と、{ $houses }を共有するので、{ FORM($digits, "and") }は入りません。
none-that-shares = { $seen }と、{ $houses }を共有するマスに、{ FORM($digits, "and") }は入りません。
none-that-sees = { GENDER($seen) ->
    [single] { $seen }から{ $ways }で見えるマスに、{ FORM($digits, "and") }は入りません。
   *[other] { $seen }から{ $ways }で共通して見えるマスに、{ FORM($digits, "and") }は入りません。
  }
confined = { $house }に必要な{ $digit }は、{ $places }にしか入りません。

heading = { $technique }：
grid-is-finished = 盤面はすべて埋まり、どの数字も正解です。
all-right-so-far = ここまではすべて合っています。
numbers-right-so-far = ここまでの数字はすべて合っています。
look-at = { $place }に注目しましょう。
technique-to-try = テクニック：{ $technique }。
key-technique = { $count ->
    [1] テクニック：{ $technique }。場所は{ $place }で、この1手だけです。
   *[other] テクニック：{ $technique }。場所は{ $place }で、{ $count }手のうち鍵になる1手です。
  }
builds-on = すでに消えた候補（{ $candidates }）が前提です。
builds-on-struck-notes = すでに消えた候補（取り消し線のメモ{ $count }個）が前提です。

pointing-region-nudge = そのエリアで、入る場所が1つの行か列に並ぶ数字を探しましょう。
claiming-region-nudge = その中で、入る場所が1つのエリアに収まる数字を探しましょう。
finned-fish-region-nudge = それらの行や列で、1つのエリア内の余分を除けば、入る場所がそろう数字を探しましょう。
empty-rectangle-region-nudge = 入る場所が、その行や列では2か所、エリアでは1行と1列の上だけの数字を探しましょう。
grouped-chain-region-nudge = ある数字がそこに入らないと仮定します。同じエリアで一直線に並ぶ場所は、1つとみなしましょう。

last-square-nudge = 空きマスは1つだけです。足りない数字を考えましょう。
last-square = { $house }は空きマスも足りない数字も1つだけなので、{ $square }は{ $digit }に決まります。

hidden-single-nudge = 足りない数字を順に試しましょう。1マスにしか入らない数字があります。
house-needs = { $house }には{ $digit }が必要です。
cannot-go-in = { FORM($houses, "and") }にはすでに{ $digit }があるので、そこには入りません。
cage-has-one = { $cage }には、すでに{ $digit }があります。
one-place-left = 残る場所は1つなので、{ $square }は{ $digit }に決まります。

naked-single-nudge = そのマスに入りそうな数字を順に試しましょう。入るのは1つだけです。
what-can-it-be = { $square }には何が入るでしょうか？
already-has = { $house }には、すでに{ $digits }があります。
one-number-left = 残る数字は1つなので、{ $square }は{ $digit }に決まります。

reveal-nudge = コーチの知っているテクニックでは、数字が決まりません。答えから1つ開示できます。
reveal = 推理ではなく、答えからの開示です。{ $square }は{ $digit }です。

rule-bars-numbers = { $cause }により、{ $digits }は入りません。
sign-bars-numbers = { $ends }の間の不等号により、{ $digits }は入りません。
signs-bar-numbers = 印のついた不等号により、{ $digits }は入りません。
sum-bars-numbers = { $cage }の計算から、{ $digits }は入りません。
notes-bar-numbers = メモによると、{ $digits }は入りません。
step-barred-numbers = { $digits }は、前の手順で消えています。

rule-bars-places = { $cause }により、{ $squares }に{ $digit }は入りません。
sign-bars-places = { $ends }の間の不等号により、{ $squares }に{ $digit }は入りません。
signs-bar-places = 印のついた不等号により、{ $squares }に{ $digit }は入りません。
sum-bars-places = { $cage }の計算から、{ $squares }に{ $digit }は入りません。
sums-bar-places = それぞれのケージの合計から、{ $squares }に{ $digit }は入りません。
notes-bar-places = メモによると、{ $squares }に{ $digit }は入りません。
step-barred-places = { $squares }の{ $digit }は、前の手順で消えています。

chain-nudge = そのマスの候補の1つが入らないと仮定して、何が決まるかたどりましょう。
eureka-chain = { $chain }
suppose-not = { FORM($squares, "and") }に{ $digit }が入らないと仮定します。
then-other-place = すると{ $house }の{ $digit }は、残る{ $places }に入るしかありません。
then-other-number = するとそのマスは、残る候補の{ $digit }に決まります。
then-not-so-other-place = すると{ FORM($squares, "and") }に{ $digit }は入らず、{ $house }の{ $digit }は残る{ $places }に入るしかありません。
by-sign-not-so-other-place = すると不等号により{ FORM($squares, "and") }に{ $digit }は入らず、{ $house }の{ $digit }は残る{ $places }に入るしかありません。
then-not-so-other-number = すると{ $square }は{ $digit }ではなく、残る候補の{ $other }に決まります。
by-sign-not-so-other-number = すると不等号により{ $square }は{ $digit }ではなく、残る候補の{ $other }に決まります。
then-not = すると{ FORM($squares, "and") }に{ $digit }は入りません。
by-sign-not = すると不等号により、{ FORM($squares, "and") }に{ $digit }は入りません。
then-set-uses-up = すると{ $squares }の{ $count }マスで、{ $digits }を使い切ります。
now-set-uses-up = そのため{ $squares }の{ $count }マスで、{ $digits }を使い切ります。
so-it-is = よって、{ $place }が{ $digit }です。

contradicts-supposition = これは仮定と矛盾するので、{ $place }が{ $digit }です。
that-rules-out = これにより、{ $candidates }を消せます。
that-and-signs-rule-out = これと不等号により、{ $candidates }を消せます。
either-end = つまり、「{ $start }が{ $first }」と「{ $end }が{ $last }」の少なくとも一方は成り立ちます。
either-rules-out = どちらの場合も、{ $candidates }を消せます。
either-and-signs-rule-out = どちらの場合も、不等号も考えると{ $candidates }を消せます。

forcing-chain-nudge = そのマスに数字を仮に置き、矛盾が出るまでたどりましょう。
suppose = { $square }が{ $digit }だと仮定します。
then-can-only-be = すると{ $square }には{ $digit }しか入りません。
then-only-place = すると{ $house }の{ $digit }は、{ $place }に決まります。
by-source-is = すると{ $source }により、{ $square }は{ $digit }です。
by-source-cannot-be = すると{ $source }により、{ $square }に{ FORM($digits, "and") }は入りません。
by-source-rule-out = すると{ $source }により、{ $candidates }を消せます。
now-at-least = これで{ $square }は{ $digit }以上です。
now-at-most = これで{ $square }は{ $digit }以下です。
inner-trial = さらに{ $square }が{ $digit }だとすると、シングルと不等号で矛盾が出ます。
inner-trial-fails = よって、その数字は入りません。
then-a-pattern = すると{ $squares }で、「{ $technique }」が使えます。
move-away-cannot-be = そこからの駒の利きにより、{ $square }に{ FORM($digits, "and") }は入りません。
move-away-rule-out = そこからの駒の利きにより、{ $candidates }を消せます。
by-signs-cannot-be = そこから続く不等号により、{ $square }に{ FORM($digits, "and") }は入りません。
by-signs-rule-out = そこから続く不等号により、{ $candidates }を消せます。
leaves-wrong-sum = これでは、{ $cage }の計算が合いません。
leaves-broken-rule = これでは、{ $rule }の条件を満たせません。
leaves-no-number = これでは、{ $square }に入る数字がなくなります。
leaves-no-place = これでは、{ $house }に{ $digit }の入る場所がなくなります。

no-conflict = 目に見えるルール違反はありません。
no-conflict-is-no-promise = ただし、このまま完成できるとは限りません。
repeat-in-house = { $house }で{ $digit }が重複しています（{ $places }）。
rule-is-broken = 印のついた数字では、この条件を満たせません。
repeat-in-cage = { $cage }で{ $digit }が重複しています。
cage-has-wrong-sum = { $cage }の数字を足すと、{ $sum }になってしまいます。
cage-is-over = { $cage }は、空きマスがあるのに、すでに{ $sum }に達しています。
cage-cannot-make = { $cage }はあと{ $rest }必要ですが、まだ使っていない数字では作れません。
sign-is-reversed = 不等号に反しています。{ $greater }は{ $lesser }より大きいはずですが、{ $first }は{ $second }より小さい数字です。
sign-has-nothing-less = 不等号に反しています。{ $greater }は{ $lesser }より大きいはずですが、{ $digit }より小さい数字はありません。
sign-has-nothing-greater = 不等号に反しています。{ $greater }は{ $lesser }より大きいはずですが、{ $digit }より大きい数字はありません。
another-conflict = { $square }にもルール違反があります。
entry-is-wrong = { $square }の{ $digit }は間違いです。
entry-breaks-no-rule = 目に見えるルール違反はありませんが、このままでは完成できません。
also-wrong = { $squares }も間違いです。
more-are-wrong = ほかにも{ $count }個の数字が間違っています。
numbers-do-not-fit = これらの数字は、この問題の盤面に合いません。
notes-warning = 注意：{ $square }のメモから、正解の数字が抜けています。
notes-lack-true-number = ここまでの数字は合っていますが、{ $squares }のメモから正解の数字が抜けています。

no-such-square = この盤面に、そのマスや数字はありません。
is-given = { $square }の{ $digit }は、初期数字です。
already-has-its = { $house }の{ $digit }は、すでに{ $place }にあります。
rival-is-placed = { $holder }が{ $digit }なので、{ $square }に{ $digit }は入りません。
must-be = { $square }は{ $digit }に決まります。
cannot-be = { $square }に{ $digit }は入りません。
pages-show-why = 続く{ $count }ページで理由を説明します。
since-rival = { $rival }が{ $placed }なので、{ $square }に{ $digit }は入りません。
no-reason-for-number = { $square }が{ $digit }かどうかは、まだ短い手順では説明できません。
no-reason-for-square = { $square }の数字は、まだ短い手順では決まりません。
can-be-for-now = 今のところ、候補は{ FORM($digits, "and") }です。
ask-later = もう少し進めてから、また聞いてください。
