month-name = { $month }月
short-month-name = { $month }月
weekday = { $weekday ->
    [1] 月曜日
    [2] 火曜日
    [3] 水曜日
    [4] 木曜日
    [5] 金曜日
    [6] 土曜日
   *[7] 日曜日
  }
short-weekday = { $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
  }
weekday-initial = { $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
  }
date = { $year }年{ $month }{ $day }日
short-date = { $month }{ $day }日
month-of-year = { $year }年{ $month }

no-streak = デイリーで連続記録を開始
streak = { $days }日連続
week-unsolved = この7日間に解いたデイリーはありません
week-solved = この7日間でデイリーを解いたのは、{ $weekdays }です

size-and-level = { $size } { $level }
originals-of-size = { $size }収録問題
from-photo = 写真から
from-solver = ソルバーから
shared-puzzle = 共有された問題
original-title = 第{ $number }問 · { $kind }
daily-title = { $date } · { $kind }

blue = 青
green = 緑
orange = オレンジ
purple = 紫
red = 赤
yellow = 黄色
teal = 青緑
pink = ピンク
grey = 灰色

close = 閉じる
dismiss = 閉じる
rule-list = ルール
left-to-place = 残り{ $count }個
star-earned = 獲得済み：
star-not-earned = 未獲得：

qr-code = リンクのQRコード
send = 送る…
copied = コピーしました。
copy-refused = このブラウザではコピーできませんでした。上の文字を選択してコピーしてください。
copy-refused-with-text = このブラウザではコピーできませんでした。ここから選択してください：{ $text }
open-in-sudokupad = SudokuPadで開く

not-saving = 保存領域が使えないか、いっぱいです。ページを離れると、このゲームが失われるおそれがあります。
newer-save = 新しいバージョンのPencilmarkの保存データは変更せずに残したため、ページを離れると、このゲームが失われるおそれがあります。オンラインで再読み込みして更新してください。
history-lost = ゲームは無事ですが、「元に戻す」の履歴が壊れていました。
set-aside = { $record }が壊れていたため、別の場所に移しました。ほかのデータは無事です。
unknown-game = ゲーム
damaged-game = { $game }の保存データ
damaged-dealt-game = { $game }（{ $level }）の保存データ
damaged-original = { $game }第{ $number }問の保存データ
damaged-daily = { $date }のデイリー（{ $game }）の保存データ
damaged-shared-game = リンクやソルバーから開いた{ $game }の保存データ
damaged-page = 開いていた{ $game }がどれかの記録
damaged-times = { $game }のタイムの記録
damaged-stars = 不等式パズルのスターの記録
damaged-lessons = レッスンの記録
damaged-settings = 設定の記録
