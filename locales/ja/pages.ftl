home-title = Pencilmark：無料で遊んで学べるナンプレと不等式パズル
home-description = ナンプレと不等式パズルを、オンラインでもオフラインでも無料で。どの問題も理詰めで解け、コーチが次の一手を解説します。登録不要、トラッキングなし。
home-heading = 理詰めで解ける、ナンプレと不等式パズル
more-kinds = ほかのパズル

family-arithmetic = 計算系
family-neighbours = 隣どうし
family-other-grids = 変わり盤面

learn-by-playing = { $game }を遊びながら1分で覚える
play-todays = 今日の{ $game }で遊ぶ
keys = キー操作
questions = よくある質問

guess-question = 勘に頼らないと解けない問題はありますか？
sign-question = 不等号の両側の数字は、差が必ず1ですか？
levels-question = 難易度によって何が違いますか？
cage-repeat-question = ケージの中で同じ数字を使えますか？
guess-answer = ありません。人と同じ考え方をするソルバーが、その難易度のテクニックで解ききれた問題だけを出題します。「ヘルプ」を押せば、いつでも「ヒント」が次の一手を解説します。
mixed-rules-question = ほかのルールと組み合わせた問題も遊べますか？
mixed-rules-answer = はい。問題のf-puzzlesのリンクをソルバーに貼り付ければ、ヒントつきで遊べます。温度計、矢印、点、ケージ、ウィスパー、連番の線などを、1つの盤面で組み合わせられます。

sudoku-title = ナンプレ無料問題：初級から超難問まで · Pencilmark
sudoku-description = 5段階の難易度のナンプレを無料で遊べます。どの問題も解は1つで、理詰めで解けます。メモ、元に戻す、コーチの解説つき。オフラインにも対応。
sudoku-pitch = 各行・列・ブロックに1〜9を1つずつ。
sudoku-guess-answer = ありません。出題の前に、人と同じ考え方をするソルバーが、その難易度のテクニックだけで解けることを確かめています。行き詰まったときは、見落としている手があるか、入れた数字が間違っているかのどちらかです。どちらなのかは、コーチが教えてくれます。
sudoku-mistakes-question = 「ミス」は何を数えていますか？
sudoku-mistakes-answer = 同じ行・列・ブロックにすでにある数字を入れるたびに、1つ増えます。上限はなく、ゲームオーバーにもなりません。答えとは比べないので、間違った数字でも、重複していなければ数えません。
sudoku-notes-question = メモはどう使いますか？
sudoku-notes-answer = 「メモ」をオンにするか、Shiftを押しながら入力するか、数字パッドのキーを長押しすると、数字が小さく入ります。メモは自分用の覚え書きなので、ミスにはなりません。「メニュー」の「自動メモ」は、自分で消したものを除いてメモを常に最新に保ち、ベストタイムは別に記録します。
sudoku-levels-answer = 必要な推理が違います。初級は初期数字が約40個で、スキャンで解けます。中級は約32個で、シングルが必要です。上級は約26個で、ペアやポインティングを使います。難問は基本の5つのテクニックだけでは解けず、超難問にはチェーンが必要です。
sudoku-hint-question = ヒントはありますか？
sudoku-hint-answer = はい。「ヘルプ」でコーチをオンにすると、「ヒント」と「チェック」が使えます。ヒントは、注目する場所、テクニックの名前、詳しい理由の順に進み、どこまで読むかは自分で選べます。「自動メモ」がオンなら、今のメモをもとに考えます。ヒントの中の「なぜ？」では、好きなマスの解説を読めます。「チェック」は間違った数字に印をつけます。ヘルプを使ってもクリアとして数えますが、ベストタイムの対象にはなりません。
sudoku-free-question = 無料ですか？スマホでも遊べますか？
sudoku-free-answer = 無料で、広告も登録もありません。パソコンでもスマホでも遊びやすく、アプリとしてインストールもできます。一度開けば、オフラインでも動きます。

futoshiki-title = 不等式パズル無料問題：4×4から9×9まで · Pencilmark
futoshiki-description = 不等号をたよりに解く不等式パズルを無料で。集めて楽しい収録問題48問と、4×4〜9×9の難易度別の問題が遊び放題。解は1つ、解説ヒントつき、オフライン対応。
futoshiki-pitch = 行と列に数字を1つずつ、不等号のとおりに。
futoshiki-guess-answer = ありません。どの問題も解はちょうど1つで、そこまでの道筋を「ヒント」が一手ずつ理詰めで解説します。
futoshiki-sign-answer = いいえ。不等号は、どちらが小さいかを示すだけです。1＜2も1＜4も成り立ちます。
futoshiki-start-question = 数字が1つもない盤面は、どこから解けばいいですか？
futoshiki-start-answer = 不等号からです。不等号の大きい側に1は入らず、小さい側に最大の数字は入りません。行や列を順に見て、1や最大の数字の入るマスが1つしかないところを探しましょう。
futoshiki-star-question = スターが減ることはありますか？
futoshiki-star-answer = ありません。最初から解き直しても、サイズを変えても、新しい問題を始めても、スターとコレクションはそのままです。

killer-title = キラーナンプレ（サムナンプレ）無料問題 · Pencilmark
killer-description = 9×9と6×6のキラーナンプレを、初級から難問まで無料で。ケージの組み合わせ表示と解説ヒントつき。デイリー問題もあり、オフラインでも遊べます。
killer-pitch = 初期数字なし。ケージの合計を合わせます。
killer-repeat-answer = 使えません。2つのマスの行・列・ブロックがすべて違っていても同じです。2マスで合計6のケージは1と5か、2と4で、3と3にはなりません。
killer-combinations-question = 組み合わせの表示はヘルプになりますか？
killer-combinations-answer = なりません。ケージと、そこに入れた数字だけから決まる計算で、多くの人が手元に置いている組み合わせ表と同じものです。
killer-levels-answer = 初級は、組み合わせが1通りの合計と、1マスについての45の法則で解けます。中級では、ケージの組み合わせをメモと照らし合わせます。上級では、45の法則を複数の行・列・ブロックやマスに使います。難問では、さらにその差や、ナンプレの高度なテクニックも使います。

jigsaw-title = ジグソーナンプレ（幾何学ナンプレ）無料問題 · Pencilmark
jigsaw-description = 9×9と6×6のジグソーナンプレを、初級から超難問まで無料で。エリアの形は毎回新しく、解は1つ。解説ヒントつきで、オフラインでも遊べます。
jigsaw-pitch = ブロックの代わりに、曲がりくねったエリア。
jigsaw-names-question = 幾何学ナンプレや変形ナンプレと同じものですか？
jigsaw-names-answer = はい。9×9では各エリアが9マスの図形（ノノミノ）になるため、ノノミノナンプレとも呼ばれます。
jigsaw-regions-question = エリアの形はいつも同じですか？
jigsaw-regions-answer = いいえ。問題ごとに新しく作ります。どれも、180度回すと同じ形になる点対称です。

x-title = 対角線ナンプレ無料問題：理詰めで解ける · Pencilmark
x-description = 2本の対角線にも1〜9が入る対角線ナンプレを、5段階の難易度で無料で。解は1つで、解説ヒントとデイリー問題つき。オフラインでも遊べます。
x-pitch = 2本の対角線にも1〜9を1つずつ。
x-diagonals-question = 短い斜めの並びも対象ですか？
x-diagonals-answer = いいえ。対象は角から角までの2本だけで、どちらも線で示してあります。
x-harder-question = 通常のナンプレより難しいですか？
x-harder-answer = 初期数字が少なく、気を配る並びが2つ増えますが、必要な推理は、通常のナンプレの同じ難易度と変わりません。

greater-than-title = 不等号ナンプレ無料問題：難易度別・解説つき · Pencilmark
greater-than-description = 6×6と9×9の不等号ナンプレを、初級から難問まで無料で。ブロック内の不等号が数字の大小を示します。一手ごとの解説ヒントつき、オフライン対応。
greater-than-pitch = ブロック内の不等号が、数字の大小を示します。
greater-than-sign-answer = いいえ。不等号は、どちらが小さいかを示すだけです。1＜2も1＜6も成り立ちます。
greater-than-futoshiki-question = 不等式パズルとの違いは何ですか？
greater-than-futoshiki-answer = 不等式パズルにはブロックがなく、不等号も少しだけです。不等号ナンプレでは、各ブロックにすべての数字が1つずつ入り、ブロック内の隣り合うマスの間すべてに不等号があります。

mini-title = ミニナンプレ：子ども向け4×4・6×6を無料で · Pencilmark
mini-description = 子どもや初心者向けの4×4と6×6のナンプレを、解説ヒントつきで無料で。授業用のプリントも作れます。広告・登録・トラッキングなし、オフライン対応。
mini-pitch = 4×4と6×6。はじめてにも、すきま時間にも。
mini-hard-question = 上級がないのはなぜですか？
mini-hard-answer = このサイトの難易度は、必要な推理で決まるからです。4×4はスキャンだけで解け、6×6もシングルより難しいテクニックが必要になることはめったにありません。小さくて難しい問題なら、6×6のキラーナンプレやジグソーナンプレをお試しください。
mini-class-question = 学校の授業で使えますか？
mini-class-answer = はい。登録も広告もチャットもなく、データはすべて端末に保存されます。「印刷」では、好きなタイトルをつけたプリントと解答を作れます。

thermo-title = サーモナンプレ（温度計ナンプレ）無料問題 · Pencilmark
thermo-description = 温度計に沿って数字が大きくなるサーモナンプレを無料で。9×9と6×6、初級から上級まで。解は1つで、解説ヒントとデイリー問題つき。オフライン対応。
thermo-pitch = 温度計の根元から、数字が大きくなります。
thermo-consecutive-question = 温度計の数字は、連続していないといけませんか？
thermo-consecutive-answer = いいえ。大きくなっていれば十分です。2、3、4でも、2、5、9でもかまいません。
thermo-repeat-question = 温度計の上で同じ数字を使えますか？
thermo-repeat-answer = 使えません。どの数字も1つ前より大きいので、ブロックが違っても、すべて違う数字になります。
thermo-levels-answer = 初級は、シングルと、温度計の各マスの上限と下限で解けます。中級では、ポインティングとネイキッドペアが加わります。上級では、クレイミング、ヒドゥンペア、トリプル、または別の数字を行・列・ブロックから追い出してしまう候補を消す「締め出し」が必要です。

arrow-title = アローナンプレ無料問題：難易度別・解説つき · Pencilmark
arrow-description = 矢印上の合計が丸の数字になるアローナンプレを無料で。9×9と6×6、初級から上級まで。解は1つで、解説ヒントとデイリー問題つき。オフライン対応。
arrow-pitch = 矢印上の合計が、丸の数字になります。
arrow-repeat-question = 矢印の上で同じ数字を使えますか？
arrow-repeat-answer = 行・列・ブロックがすべて違うマスどうしなら使えます。そこがキラーナンプレのケージとの違いで、2、2、3で丸の7を作ることもできます。
arrow-circle-question = 丸の数字も合計に含めますか？
arrow-circle-answer = いいえ。丸の数字が合計そのものです。丸以外で線が通るマスを、矢印の先のマスも含めてすべて足します。
arrow-levels-answer = 初級は、シングル、矢印の合計の最小と最大、空きマスが2つの矢印への当てはめで解けます。中級では、長い矢印の埋め方をすべて調べ、ポインティングとネイキッドペアも加わります。上級では、矢印からのポインティング、クレイミング、ヒドゥンペア、トリプルのどれかが必要です。

kropki-title = クロプキナンプレ（白黒の点）無料問題 · Pencilmark
kropki-description = 白点は連続する数字、黒点は2倍の関係を示すクロプキナンプレを無料で。9×9と6×6、初級から上級まで。一手ごとの解説ヒントつき、オフライン対応。
kropki-pitch = 白点は差が1、黒点は2倍。
kropki-all-dots-question = 点はすべて表示されていますか？
kropki-all-dots-answer = このサイトで出題する問題では、すべて表示しています。間に点のない隣どうしは、連続する数字でも、2倍の関係でもありません。これはネガティブ制約と呼ばれます。リンクから開いた問題にはこの制約がないこともあるので、「メニュー」の「ルール」で確認してください。
kropki-one-and-two-question = 1と2の間は、どちらの点になりますか？
kropki-one-and-two-answer = どちらの場合もあります。1と2は連続する数字で、2は1の2倍でもあるからです。
kropki-levels-answer = 初級は、シングルと、点の有無から決まる相手の数字で解けます。中級では、ポインティングとネイキッドペアが加わります。上級では、点からのポインティング、クレイミング、ヒドゥンペア、トリプル、または別の数字を行・列・ブロックから追い出してしまう候補を消す「締め出し」が必要です。

anti-knight-title = アンチナイトナンプレ無料問題：解説つき · Pencilmark
anti-knight-description = チェスのナイトが動ける先に同じ数字が入らない、アンチナイトナンプレを無料で。9×9と6×6。解は1つで、解説ヒントとデイリー問題つき。オフライン対応。
anti-knight-pitch = ナイトの利きに、同じ数字は入りません。
anti-knight-chess-question = チェスを知らなくても遊べますか？
anti-knight-chess-answer = 遊べます。ナイトは、縦か横に2マス進み、そこから直角に1マス曲がった位置へ動きます。その行き先が「ナイトの利き」です。マスを選ぶと、行・列・ブロックと一緒に、利きのマスにも色がつきます。
anti-knight-edge-question = ナイトの利きは、盤面の端から反対側へつながりますか？
anti-knight-edge-answer = つながりません。ナイトの利きは、角のマスでは2か所、中央付近のマスでは8か所です。
anti-knight-levels-answer = 初級は、ナイトの利きに気をつければ、シングルだけで解けます。中級では、ネイキッドペアと、行・列やナイトの利きによるポインティングが加わります。9×9の上級では、クレイミング、ヒドゥンペア、トリプルのどれかが必要です。

calcudoku-title = カルクドク：無料の計算パズル、4×4〜9×9 · Pencilmark
calcudoku-description = 四則計算で解くパズル、カルクドクを無料で。4×4〜9×9、初級から上級まで。目標値の作り方の表示と解説ヒント、デイリー問題つき。オフライン対応。
calcudoku-pitch = ケージの中で、足す・引く・掛ける・割る。
calcudoku-repeat-answer = 行も列も違えば使えます。L字形の「12×」のケージなら、曲がり角を3にして、2、3、2と入れられます。
calcudoku-order-question = 引き算や割り算のケージでは、数字の順番は関係ありますか？
calcudoku-order-answer = 関係ありません。そのようなケージは必ず2マスで、大きい数字はどちらのマスに入ってもかまいません。
calcudoku-kenken-question = 別の名前で見かける計算パズルと同じものですか？
calcudoku-kenken-answer = 「計算ブロック」「マスドク」「Keen」と呼ばれるパズルと、ルールは同じです。商標の名前で出ているものもありますが、Pencilmarkはその権利者とは関係ありません。
calcudoku-levels-answer = 初級は、シングルと、空きマスが2つのケージへの当てはめで解けます。中級では、大きなケージの埋め方をすべて調べ、ネイキッドペアも加わります。上級では、ケージからのポインティング、ヒドゥンペア、トリプルのどれかが必要です。どのサイズにも、3つの難易度があります。

daily-name = 今日の{ $game }
daily-title = 今日の{ $game }：毎日の問題と過去問 · Pencilmark
three-dailies-description = 初級・中級・上級の{ $game }を毎日出題します。問題は全員共通です。連続記録に挑戦したり、過去の問題を解いたりできます。
one-daily-description = 新しい{ $game }を毎日1問出題します。問題は全員共通です。連続記録に挑戦したり、過去の問題を解いたりできます。
how-to-play = { $game }の遊び方

embed-title = { $game } · Pencilmark
embed-refused-title = この問題は表示できません · Pencilmark
embed-refused-heading = この問題は表示できません

solver-name = ソルバー
solver-title = ナンプレ・不等式パズルの自動解答と解説 · Pencilmark
solver-description = ナンプレ、キラー、カルクドク、不等式パズル、f-puzzlesのリンクを入力すると、解が1つかどうかを判定し、間違いを見つけ、解き方を一手ずつ解説します。

print-name = 印刷
print-title = ナンプレ・不等式パズルの無料プリント印刷 · Pencilmark
print-description = 4×4からキラーまでのナンプレと不等式パズルを、無料で印刷できます。難易度を混ぜて最大200問。タイトルの指定や大きな文字に対応し、解答つきです。
print-heading = プリントを印刷
print-lead = クラス全員分のプリントや、だんだん難しくなる問題集を作れます。1種類でも組み合わせても、異なる問題を最大200問。解答と好きなタイトルをつけられます。

stats-name = 成績
stats-title = 成績 · Pencilmark
stats-description = ナンプレと不等式パズルのタイム、連続記録、スター、コレクションです。記録はお使いの端末に保存され、バックアップも書き出せます。
stats-heading = 成績
stats-lead = この端末だけに保存されます。ヘルプありや練習でのクリアは、別に数えます。

privacy-name = プライバシー
privacy-title = プライバシー · Pencilmark
privacy-description = Pencilmarkには、アカウントもクッキーもトラッキングもありません。入力した手、タイム、記録は、お使いの端末だけに残ります。
privacy-heading = プライバシー
privacy-lead = アカウントも、クッキーも、トラッキングも、第三者への通信もありません。

credits-name = クレジット
credits-title = クレジット · Pencilmark
credits-description = Pencilmarkが利用しているライブラリ、フォント、学習データと、それぞれのライセンスの一覧です。
credits-heading = クレジット
credits-lead = Pencilmarkは、MITライセンスまたはApache 2.0ライセンスの自由ソフトウェアです。多くの人の成果に支えられています。
credits-notices = 問題は独自のもので、ページの表示にはお使いの端末のフォントを使います。それ以外は以下のとおりで、各ライセンスの全文は{ $link }にあります。
credits-notices-link = ライセンス表記のファイル

not-found-name = ページなし
not-found-title = ページが見つかりません · Pencilmark
not-found-description = このアドレスにページはありません。
not-found-heading = ページが見つかりません
not-found-lead = この空きマスだけは、どんなに考えても埋まりません。
all-games = ゲーム一覧
lessons = レッスン

bad-link-name = 無効なリンク
bad-link-title = リンクを開けません · Pencilmark
bad-link-description = このリンクは壊れています。
bad-link-heading = リンクを開けません
saves-untouched = 保存したゲームに影響はありません。
go-on-without-link = リンクを使わずに続ける
examine-in-solver = ソルバーで調べる
