invitation = { $game }を解くと、タイム、連続記録、上達の様子がここに表示されます。
todays-easy = 今日の初級
how-to-play = 遊び方

finished-in-all = 通算クリア数
streaks = デイリーの連続記録：{ $current }日。最長：{ $longest }日。
finishes-by-week = 過去{ $weeks }週間の週ごとのクリア数

originals-of-size = { $size }収録問題
shared-and-imported = 共有・読み込みの問題
solved = クリア
best = ベスト
median = 中央値
assisted = ヘルプ有
all-with-auto-notes = 自動メモありのタイムです。
best-with-auto-notes = 自動メモでのベスト：{ $best } · 中央値：{ $median }
median-with-auto-notes = 自動メモでの中央値：{ $median }
plot = 直近{ $count }回のタイムのグラフ：最速{ $fastest }、最も遅いもの{ $slowest }、最新{ $latest }
pace-steady = 直近{ $count }回は、その前の{ $count }回とほぼ同じ速さでした。
pace-quicker = 直近{ $count }回は、その前の{ $count }回より{ $percent }％速くなりました。
pace-slower = 直近{ $count }回は、その前の{ $count }回より{ $percent }％遅くなりました。

stars = スター
stars-earned = 不等式パズルで{ $stars }個獲得
collection = コレクション
originals-collected = 収録問題{ $all }問中{ $collected }問を集めました。どれでも選んでプレイできます。
original = 第{ $number }問
original-collected = 第{ $number }問、獲得済み

backup = バックアップ
backup-explained = ゲーム、タイム、スター、設定を1つのファイルにまとめます。読み込むと今のデータに追加され、何も消えません。
export-backup = バックアップを書き出す
import-backup = バックアップを読み込む
copy-backup = バックアップをコピー
paste-backup = バックアップを貼り付け
ask-to-keep-data = ブラウザにデータ保持を依頼
nothing-to-back-up = このブラウザでは保存領域が使えないため、バックアップするデータがありません。
backup-downloaded = バックアップをダウンロードしました。
backup-copied = コピーしました。移行先で「バックアップを貼り付け」を押してください。
copy-refused = このブラウザではコピーできませんでした。代わりにバックアップを書き出してください。
keeping-agreed = ブラウザがデータを自動で消さない設定になりました。
keeping-refused = ブラウザに許可されませんでした。アプリをインストールするか、バックアップを取ってください。

backup-refused = { $cause }。データは変更していません。
backup-unreadable = このファイルは、バックアップにしては大きすぎるか、読み込めません
paste-refused = このブラウザでは貼り付けできませんでした
backup-not-kept = 保存領域が使えないかいっぱいのため、バックアップの一部を保存できませんでした。ファイルは残しておいてください。

imported = クリア記録{ $solves }件、スター{ $stars }個、途中のゲーム{ $games }件を読み込みました。
games-advanced = { $count }件のゲームを、バックアップの途中経過まで進めました。
kept-both = 途中経過が2通りある{ $count }問は、両方を残しました。ホームで確認してください。
games-stayed = { $count }件のゲームは、こちらのほうが進んでいたため、そのままにしました。
settings-taken = { $count }件の設定を読み込みました。
settings-stayed = { $count }件の設定は内容が違っていたため、こちらの設定のままにしました。
nothing-new = バックアップのゲームと記録は、すでにすべてあります。
