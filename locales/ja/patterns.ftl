at-least = { $number }以上
at-most = { $number }以下

pointing-nudge = そのブロックで、入る場所が1つの行か列に並ぶ数字を探しましょう。
claiming-nudge = その中で、入る場所が1つのブロックに収まる数字を探しましょう。
diagonal-pointing-nudge = 入る場所が少なく、どれも対角線上にある数字を探しましょう。
diagonal-pointing-nudge-more = そのすべてから見えるマスはどこでしょうか？
chess-pointing-nudge = その中で入る場所が少ない数字を探しましょう。
chess-pointing-nudge-more = 駒の利きも含めて、そのすべてから見えるマスはどこでしょうか？
also-digit-of-house = どこに入っても、それが{ $house }の{ $digit }にもなります。

naked-subset-nudge = 候補の種類が、合わせてマスの数だけしかないマスの組を探しましょう。
naked-subset = { $house }では、{ $places }に入るのは{ FORM($digits, "and") }だけです。
naked-subset-uses-up = この{ $count }マスで{ $count }つの数字を使い切るので、ほかのマスには入りません。

hidden-subset-nudge = 入る場所が、合わせて数字の個数だけしかない数字の組を探しましょう。
hidden-subset = { $house }に必要な{ $digits }は、{ $places }にしか入りません。
hidden-subset-fills = この{ $count }つの数字で{ $count }マスが埋まるので、ほかの数字は入りません。

fish-nudge = それらの行や列で、入る場所の位置がそろう数字を探しましょう。
fish = { $lines }にはそれぞれ{ $digit }が必要で、入るのは{ FORM($crossing, "and") }だけです。
fish-takes = { $crossing }の{ $digit }は、すべてそこで使われます。

finned-fish-nudge = それらの行や列で、1つのブロック内の余分を除けば、入る場所がそろう数字を探しましょう。
finned-fish = { $lines }にはそれぞれ{ $digit }が必要で、入るのは{ FORM($crossing, "and") }か、フィン（{ FORM($fins, "and") }）だけです。
fin-or-fish = { GENDER($crossing) ->
    [rows] { $box }の{ $digit }がフィンに入るか、{ $crossing }の{ $digit }がすべて先ほどの列に入るかのどちらかです。
    [columns] { $box }の{ $digit }がフィンに入るか、{ $crossing }の{ $digit }がすべて先ほどの行に入るかのどちらかです。
   *[other] { $box }の{ $digit }がフィンに入るか、{ $crossing }の{ $digit }がすべて先ほどのラインに入るかのどちらかです。
  }
both-ways-cannot-be = どちらの場合も、{ $square }に{ FORM($digits, "and") }は入りません。
both-ways-rule-out = どちらの場合も、{ $candidates }を消せます。

turbot-fish-nudge = それぞれで、入る場所が2か所だけの数字を探しましょう。
turbot-fish-nudge-more = それぞれの片方どうしは両立しません。
grouped-turbot-fish-nudge = それぞれで、入る場所が2つのグループに分かれる数字を探しましょう。
grouped-turbot-fish-nudge-more = 片方のグループどうしは両立しません。
empty-rectangle-nudge = 入る場所が、その行や列では2か所、ブロックでは1行と1列の上だけの数字を探しましょう。
places-on-two-lines = { $box }で{ $digit }が入る場所は、すべて{ $one }か{ $other }にあります。
not-both-in-house = この2つの{ $digit }が両方とも{ $house }に入ることはないので、少なくとも一方は{ $squares }に入ります。

wing-nudge = そのマスの候補を1つずつ試しましょう。
wing-nudge-more = 候補が2つのマスは、どう決まるでしょうか？
can-only-be = { $square }の候補は{ FORM($digits, "and") }だけです。
pivot-forces-wing = そこが{ $digit }なら、{ $wing }は残る候補の{ $forced }に決まります。
one-of-wing-is = { $count ->
    [2] よって、この2マスの少なくとも一方は{ $digit }です。
   *[3] よって、この3マスの少なくとも1つは{ $digit }です。
  }

w-wing-nudge = 同じ2つの候補を持つ別のマスを探しましょう。
w-wing-nudge-more = 両方が同じ数字になれるでしょうか？
w-wing = ウイングの{ $squares }は、候補が{ FORM($digits, "and") }だけです。
places-stop-wings = どこに入っても、片方のウイングには{ $digit }が入らなくなります。
one-wing-cannot-be = よって、少なくとも一方のウイングは{ $digit }で、{ $square }に{ FORM($digits, "and") }は入りません。
one-wing-rule-out = よって、少なくとも一方のウイングは{ $digit }で、{ $candidates }を消せます。

remote-pair-nudge = そこから、同じ2つの候補を持つマスをたどりましょう。
remote-pair-nudge-more = 数字は交互に入るはずです。
remote-pair = 候補が{ FORM($digits, "and") }だけのマスが連なり、どれも次のマスとは違う数字になります。
run-goes-through = 通るのは{ $squares }です。
ends-differ = よって、両端も違う数字になります。

colouring-nudge = そこから、ある数字の入る場所が2か所だけのところを、交互に色分けしましょう。
colouring = それぞれの線は、{ $houses }で{ $digit }が入るただ2つの場所を結んでいます。
mark-by-turns = 交互にオンとオフの印をつけます。一方はすべて正しく、もう一方はすべて誤りです。
marked-on = オンの{ $digit }は、{ $squares }です。
marked-off = オフは、{ $squares }です。
off-meets-itself = { $house }にオフが2つ以上あるので、オフのほうが誤りです。

rectangle-nudge = 解は1つなので、交点の四隅が2種類の数字だけになることはありません。
has-one-solution = この問題の解は1つです。
corners-could-swap = { $lines }が交わる四隅が{ $digits }だけだと、入れ替えて解が2つできてしまいます。
fourth-corner-differs = 3つの隅は候補が{ FORM($digits, "and") }だけなので、4つ目の隅には別の数字が入ります。
corner-has-extra = 2つの隅は候補が{ FORM($digits, "and") }だけなので、{ $squares }には、残る唯一の候補{ $extra }が入ります。
corner-has-extras = 2つの隅は候補が{ FORM($digits, "and") }だけなので、残る隅である{ $squares }には、{ $extras }が入ります。
corner-uses-up = その隅は{ $squares }と合わせて、{ $house }の{ $digits }を使い切ります。
corner-is-locked = 2つの隅は候補が{ FORM($digits, "and") }だけで、{ $house }の{ $locked }は残る2つの隅のどちらかに入ります。
would-complete-pattern = もう一方の隅が{ $digit }だと、入れ替えのできる形になってしまいます。
only-at-corners = { $lines }では、{ $digit }はこの長方形の隅にしか入りません。
would-be-the-pattern = { $square }は、{ $digit }だと両隣の隅が{ $other }、対角の隅が{ $digit }になり、入れ替えのできる形を作ってしまいます。
so-it-cannot-be = よって、そのマスに{ FORM($digits, "and") }は入りません。

bug-nudge = 解は1つで、ほかの空きマスはどれも候補が2つだけです。
bug = { $square }に候補{ $digit }がなければ、どの空きマスも候補が2つ、足りない数字の入る場所も行や列などごとに2か所ずつになります。
two-solutions-or-none = そのような盤面の解は2つか0ですが、この問題の解は1つです。
extra-is-true = よって{ $digit }が正しく、{ $square }に{ FORM($digits, "and") }は入りません。

grouped-chain-nudge = ある数字がそこに入らないと仮定します。同じブロックで一直線に並ぶ場所は、1つとみなしましょう。
als-xz-nudge = そのセットは、候補がマスの数より1つ多くなっています。
als-xz-nudge-more = 1つの数字を取り合う、同じようなセットを探しましょう。
als-xy-wing-nudge = そのセットは、候補がマスの数より1つ多くなっています。
als-xy-wing-nudge-more = 候補を1つ除き、同じようなセットをあと2つたどりましょう。
als-chain-nudge = ある数字がそこに入らないと仮定します。
als-chain-nudge-more = 候補がマスの数より1つ多いセットをたどりましょう。

leftovers-nudge = その行や列を、そこをほぼ埋めているエリアと比べましょう。
leftovers-nudge-more = 残るのはどこでしょうか？
lines-match-regions = { $count ->
    [1] { $lines }と、そこに大部分が重なるエリアには、同じ数字が入ります。
   *[other] { $lines }と、そこに大部分が重なる{ $count }つのエリアには、同じ数字が入ります。
  }
left-over-inside = 内側の残りマスは、{ $squares }です。
sticking-out = はみ出しマスは、{ $squares }です。
groups-match = よって、この2組には同じ数字が入ります。
none-left-over-cannot-be = どの残りマスにも{ FORM($digits, "and") }は入らないので、{ $square }にも{ FORM($digits, "and") }は入りません。
none-left-over-rule-out = どの残りマスにも{ FORM($digits, "and") }は入らないので、{ $candidates }を消せます。
none-sticking-out-cannot-be = どのはみ出しマスにも{ FORM($digits, "and") }は入らないので、{ $square }にも{ FORM($digits, "and") }は入りません。
none-sticking-out-rule-out = どのはみ出しマスにも{ FORM($digits, "and") }は入らないので、{ $candidates }を消せます。

sign-nudge = 不等号の向こう側を見ましょう。
sign-nudge-more = 相手のマスは、最小または最大でいくつでしょうか？
sign-run-nudge = 同じ向きに連なる不等号をたどりましょう。
sign-run-nudge-more = どのマスにも、次のマスの分の余地が必要です。
greater-by-one-sign = { $square }は{ $end }より大きく、{ $end }は{ $value }です。
less-by-one-sign = { $square }は{ $end }より小さく、{ $end }は{ $value }です。
greater-by-two-signs = { $square }、{ $middle }、{ $end }の順に小さくなり、{ $end }は{ $value }です。
less-by-two-signs = { $square }、{ $middle }、{ $end }の順に大きくなり、{ $end }は{ $value }です。
greater-by-run = { $square }から小さいほうへ不等号を{ $count }つたどった先の{ $end }は、{ $value }です。
less-by-run = { $square }から大きいほうへ不等号を{ $count }つたどった先の{ $end }は、{ $value }です。
counting-up = 順に数えると{ $square }は{ $limit }以上なので、{ FORM($digits, "and") }は入りません。
counting-down = 順に数えると{ $square }は{ $limit }以下なので、{ FORM($digits, "and") }は入りません。

several-signs-nudge = その中で、両隣より大きいマスか、両隣より小さいマスを探しましょう。
its-row = 同じ行
its-column = 同じ列
greater-than-several = 不等号により、{ $square }は{ $line }の{ $places }より大きくなります。
less-than-several = 不等号により、{ $square }は{ $line }の{ $places }より小さくなります。
smallest-that-differ = それらは互いに違う数字なので、最小でも{ $digits }です。
largest-that-differ = それらは互いに違う数字なので、最大でも{ $digits }です。

sign-pointing-nudge = その中で、あるマスとその不等号の向こう側にしか入らない数字を探しましょう。
is-it-or-greater = { $square }は、その{ $digit }が入るか、不等号により{ $digit }より大きくなるかのどちらかです。
is-it-or-less = { $square }は、その{ $digit }が入るか、不等号により{ $digit }より小さくなるかのどちらかです。
greater-than-both = 不等号により、{ $square }はそのどちらのマスよりも大きくなります。
less-than-both = 不等号により、{ $square }はそのどちらのマスよりも小さくなります。

cage-last-square-nudge = そのケージの空きマスは1つだけです。
cage-last-square-nudge-more = 合計まであといくつか計算しましょう。
one-combination-nudge = そのケージに必要な合計を重複なしで作る組み合わせは、1通りだけです。
cage-combinations-nudge = ケージの合計になる組み合わせを書き出しましょう。
cage-combinations-nudge-more = まだマスに入るのはどれでしょうか？
cage-pointing-nudge = そのケージに必ず入る数字を探しましょう。
cage-pointing-nudge-more = その数字の入る場所すべてから見えるマスはどこでしょうか？
cage-bounds-nudge = そのケージのほかのマスの合計は、最小または最大でいくつでしょうか？
cage-has = { $cage }は{ $count }マスです。
cage-has-left = { $count ->
    [1] { $cage }は記入済みの分が{ $placed }なので、残る1マスは{ $rest }です。
   *[other] { $cage }は記入済みの分が{ $placed }なので、残る{ $count }マスの合計は{ $rest }です。
  }
one-combination = ケージに同じ数字は入らないので、{ $sum }になるのは{ $set }だけです。
only-sets-fit = 残っている候補で{ $sum }になるのは、{ FORM($sets, "and") }だけです。
many-sets-fit = 残っている候補で{ $sum }になる組み合わせは、{ $count }通りです。
however-arranged-cannot-be = 候補をどう並べても、{ $square }に{ FORM($digits, "and") }は入りません。
however-arranged-rule-out = どの並べ方にもないので、{ $candidates }を消せます。
cage-must-have = よって、このケージでは{ $squares }に必ず{ $digit }が入ります。
cage-others-make = { $count ->
    [1] { $squares }は{ $amount }です。
   *[other] { $squares }の合計は{ $amount }です。
  }
so-square-is-bounded = よって、{ $square }は{ $value }で、{ FORM($digits, "and") }は入りません。

rule-of-45-nudge = そこにあるケージを足して、行・列・ブロック1つ分の合計と比べましょう。
innies-and-outies-nudge = そこにあるケージを足しましょう。
innies-and-outies-nudge-more = 内側に残るマスや、はみ出すマスの合計はいくつでしょうか？
split-cage-nudge = 1つのケージが境界をまたいでいます。
split-cage-nudge-more = 内側と外側、それぞれの合計を求めましょう。
difference-nudge = そこにあるケージを足しましょう。
difference-nudge-more = 内側に残るマスと、はみ出すマスの差はいくつでしょうか？
houses-add-up = { $houses }の数字の合計は{ $total }です。
cages-leave = ケージからわかる分と記入済みの数字で{ $known }なので、残る{ $squares }の分は{ $rest }です。
cages-cover = そこを覆うケージと記入済みの数字の合計は{ $known }です。
extra-sticks-out = 超えた{ $extra }が、はみ出した{ $squares }の分です。
cages-stick-out = ケージと記入済みの数字の合計は{ $known }ですが、{ $squares }がはみ出しています。
cages-miss = また、{ $squares }は覆われずに残ります。
missed-equals = よって、残る分とはみ出す分は等しくなります。
missed-is-more = よって、残る分は、はみ出す分より{ $difference }大きくなります。
missed-is-less = よって、残る分は、はみ出す分より{ $difference }小さくなります。
whichever-numbers-cannot-be = その値をどの数字で作っても、{ $square }に{ FORM($digits, "and") }は入りません。
whichever-numbers-rule-out = その値をどの数字で作っても入らないので、{ $candidates }を消せます。
other-part-makes = よって、{ $cage }のほかの空きマスは、合わせて{ $sum }です。
parts-share-nothing = 2つの部分に同じ数字は入らないので、内側は{ $inside }、外側は{ $outside }です。

thermometer-nudge = 温度計に沿って数えましょう。
thermometer-nudge-more = どのマスにも、前後のマスの分の余地が必要です。
thermometer-place = { $place ->
    [1] 根元
   *[other] 根元から{ $place }マス目
  }
thermometer-square-is = { $place }の{ $square }は{ $value }です。
so-thermometer-square-is = よって、{ $place }の{ $square }は{ $value }で、{ FORM($digits, "and") }は入りません。

partners-nudge = 一方のマスの候補を順に調べましょう。
partners-nudge-more = どの候補にも、もう一方のマスに相手がいるでしょうか？
pair-never-holds = このような2マスに{ FORM($digits, "and") }は使えないので、{ $square }に{ FORM($digits, "and") }は入りません。
other-square-is = { $square }は{ $digit }です。
is-no-partner = そこには{ FORM($digits, "and") }の相手になる数字がないので、{ $square }に{ FORM($digits, "and") }は入りません。

least-and-most-nudge = その線上のマスの合計は、最小または最大でいくつでしょうか？
shaft-makes = 矢印上のマスの合計は{ $amount }です。
circle-is = 丸の数字は{ $value }です。
circle-and-others = 丸の数字は{ $value }で、矢印上のほかのマスの合計は{ $amount }です。
other-squares-make = ほかのマスの合計は{ $amount }です。

what-fits-nudge = そこの空きマスは1つか2つだけです。
what-fits-nudge-more = まだ条件に合う候補はどれでしょうか？
ways-nudge = それらのマスの埋め方を書き出しましょう。
ways-nudge-more = どの埋め方にも出てこない数字はどれでしょうか？
clue-pointing-nudge = それらのマスのどこかに必ず入る数字を探しましょう。
clue-pointing-nudge-more = その数字の入る場所すべてから見えるマスはどこでしょうか？
only-ways = 残っている候補でできるのは、{ FORM($ways, "and") }だけです。
try-every-way = 残っている候補で、そうなる埋め方をすべて試します。
no-way-has = どの埋め方でも、{ $candidates }は使われません。
every-way-has = どの埋め方でも、{ $squares }に{ $digit }が入ります。

crowding-nudge = その中で入る場所が少ない数字を探しましょう。
crowding-nudge-more = つながるマスに何が入ると、その場所がすべてなくなるでしょうか？
rules-between-squares = それらのマスの間のルール
would-leave-none = { $square }が{ $tried }だと、{ $rule }により、そのどこにも{ $digit }が入らなくなります。
