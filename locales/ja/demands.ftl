knight-name = ナイトの利き
knight-demand = { $squares }は互いにナイトの利きにあるので、違う数字が入ります。
king-name = キングの利き
king-demand = { $squares }は互いにキングの利きにあるので、違う数字が入ります。

shared-knight = ナイトの利き
shared-king = キングの利き
shared-cage = ケージ
shared-renban = 紫の線

sign-name = { $squares }の間の不等号
sign-demand = { $squares }の間の不等号は、とがった側が小さい数字です。

cage-name = { $at }のケージ（合計{ $sum }）
cage-demand = { $at }のケージは、数字がすべて異なり、合計が{ $sum }になります。
cage-without-sum-name = { $at }のケージ
cage-without-sum-demand = { $at }のケージに、同じ数字は入りません。

calculation-name = { $at }のケージ（{ $target }{ $operator }）
single-cage-demand = { $at }のケージは1マスで、目標値は{ $target }です。
adding-cage-demand = { $at }のケージの数字は、足すと{ $target }になります。
multiplying-cage-demand = { $at }のケージの数字は、掛けると{ $target }になります。
subtracting-cage-demand = { $at }のケージの2つの数字は、差が{ $target }になります。
dividing-cage-demand = { $at }のケージでは、一方の数字がもう一方の{ $target }倍になります。

thermometer-name = { $at }からの温度計
thermometer-demand = { $at }からの温度計に沿って、数字は大きくなります。
arrow-name = { $at }からの矢印
arrow-demand = { $at }からの矢印は、合計が丸の数字になります。
arrow-with-pill-demand = { $at }からの矢印は、合計が長丸の数になります。
little-killer-name = { $at }からの斜めの並び（合計{ $sum }）
little-killer-demand = { $at }からの斜めの並びは、合計が{ $sum }になります。
whisper-name = { $squares }を通る緑の線
whisper-demand = { $squares }は緑の線でつながっているので、差が{ $least }以上になります。
renban-name = { $at }の紫の線
renban-demand = { $at }の紫の線には、連続する数字の組が入ります。

white-dot-name = { $squares }の間の白点
white-dot-demand = { $squares }は、間に白点があるので、連続する数字になります。
numbered-white-dot-demand = { $squares }は、間の白点により、差が{ $difference }になります。
black-dot-name = { $squares }の間の黒点
black-dot-demand = { $squares }は、間に黒点があるので、一方がもう一方の2倍になります。
numbered-black-dot-demand = { $squares }は、間の黒点により、一方がもう一方の{ $ratio }倍になります。
no-dot-name = { $squares }の間に点がないこと
non-consecutive-demand = { $squares }は、間に点がないので、連続する数字にはなりません。
all-black-dots-demand = { $squares }は、間に点がないので、黒点で結ばれる数字の組にはなりません。
xv-name = { $squares }の間の{ $letter }
xv-demand = { $squares }は、間に{ $letter }があるので、合計が{ $sum }になります。
no-xv-name = { $squares }の間にXもVもないこと
all-xv-demand = { $squares }は、間にXもVもないので、合計は10にも5にもなりません。

even-name = { $at }の灰色の四角
even-demand = { $at }の灰色の四角には、偶数が入ります。
odd-name = { $at }の灰色の丸
odd-demand = { $at }の灰色の丸には、奇数が入ります。
