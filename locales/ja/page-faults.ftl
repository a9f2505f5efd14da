other-game = これは{ $asked }ではなく、{ $own }です
size-is-no-number = サイズは「{ $text }」ではなく、数字で指定してください
before-first-daily = 最初のデイリーは{ $date }です
daily-not-out = { $date }の問題は、まだ公開されていません
no-such-daily = { $date }に難易度{ $level }のデイリーはありません。{ $choices }を指定してください
no-such-theme = 「{ $theme }」というテーマはありません。{ $choices }を指定してください
embed-needs-one-game = 埋め込めるゲームは1つです。「?p=問題」か「?daily=sudoku」のどちらかを付けてください

worker-crashed = Pencilmarkの不具合で処理が止まりました。データは失われていません。再読み込みすると直ることがあります
worker-outdated = このページを開いた後に、Pencilmarkが更新されました。再読み込みして、もう一度お試しください
worker-unavailable = Pencilmarkの一部を読み込めていません。接続を確認して、もう一度お試しください
