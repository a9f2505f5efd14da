play-game = { $game }で遊ぶ
new-puzzle-now = 新しい問題を今すぐ
continue-game = { $game }の続き
todays-game = 今日の{ $game }
daily-at-your-level = いつもの難易度で：{ $level }

todays-puzzles = 今日の問題
daily-tile = 今日の{ $game }、{ $level }
tile-solved-in = { $time }でクリア
tile-begun = 途中
tile-play = プレイ
archive-first-line = 過去の
archive-second-line = 問題

next-lesson = 次のレッスン
the-course = 講座
every-lesson-passed = 全レッスン合格

play = プレイ
continue-playing = 続きから
daily = デイリー
door = { $game }：{ $label }
door-solved = { $game }：{ $label }、クリア済み
door-begun = { $game }：{ $label }、途中

your-games = プレイ中のゲーム
daily-game = デイリー{ $game }
puzzle-and-time = { $puzzle } · { $time }
squares-filled = { $all }マス中{ $filled }マス記入済み
saved-game = { $title }、{ $summary }
remove = 削除
remove-game = { $game }を削除
removed = 「{ $game }」を削除しました。
removed-with-clock = 「{ $game }」を削除しました。もう一度プレイすると、タイムは続きから計ります。
undo = 元に戻す
more = もっと見る
