grid = { $kind }の盤面、縦{ $size }マス、横{ $size }マス

covered = 非表示
empty = 空き
notes = メモ{ $notes }
centre-notes = 中央メモ{ $notes }
coloured-note = { $colour }の{ $digit }
given = 初期数字
conflict = ルール違反
wrong = 間違い
coloured = 色は{ $colours }
filtered = フィルターで強調
region = エリア{ $number }
on-falling-diagonal = 右下がりの対角線上
on-rising-diagonal = 右上がりの対角線上

cage = { $count }マスで合計{ $sum }のケージ
cage-with-no-sum = { $count }マスで合計なしのケージ
going-on = { $sides }に続く
cage-goes-on = ケージは{ $sides }に続く
side-above = 上
side-right = 右
side-below = 下
side-left = 左

greater-than-above = 上のマスより大きい
greater-than-right = 右のマスより大きい
greater-than-below = 下のマスより大きい
greater-than-left = 左のマスより大きい
less-than-above = 上のマスより小さい
less-than-right = 右のマスより小さい
less-than-below = 下のマスより小さい
less-than-left = 左のマスより小さい
