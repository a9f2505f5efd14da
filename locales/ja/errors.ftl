no-solution = この問題には解がありません
several-solutions = この問題には解が複数あります
undecided = この問題は、時間内に解を数えきれず、判定できませんでした
no-empty-square = この問題には空きマスがありません
no-puzzle = 問題を作れませんでした。もう一度お試しください

unknown-game = 「{ $name }」というゲームはありません。sudoku、futoshiki、calcudokuのどれかを指定してください
unknown-genre = 「{ $name }」というゲームはありません。sudokuかfutoshiki、またはkiller-sudoku、jigsaw-sudoku、sudoku-x、greater-than-sudoku、mini-sudoku、thermo-sudoku、arrow-sudoku、kropki-sudoku、anti-knight-sudoku、calcudokuのどれかを指定してください
unknown-level = 「{ $name }」という難易度はありません。easy、medium、hard、expert、masterのどれかを指定してください
no-such-starter = 入門があるのは、4×4と5×5の不等式パズルだけです
no-such-size = { $title }はありません。サイズは{ $sizes }にしてください
size-out-of-range = { $title }はありません。サイズは{ $least }〜{ $most }にしてください
no-such-level = { $title }に難易度{ $level }はありません。{ $levels }を指定してください
not-a-date = 「{ $text }」は日付ではありません。実在する日を、2026-01-31のように年-月-日で書いてください

sudoku-length = ナンプレは81マスですが、これは{ $found }マスです
sudoku-symbol = { $position }文字目が「{ $symbol }」ですが、ナンプレで使えるのは1〜9と、空きマスを表す「.」か「0」だけです
futoshiki-size = コロンの前の不等式パズルのサイズは、「{ $text }」ではなく4〜9にしてください
futoshiki-length = { $size }×{ $size }の不等式パズルは{ $area }マスですが、これは{ $found }マスです
malformed-square = { $square }が「{ $text }」ですが、マスは0〜{ $size }の数字に、必要に応じてU、R、D、Lを続けて書きます
sign-off-grid = { $square }に不等号{ $letter }がありますが、その側に隣のマスがありません
unknown-variant = 「{ $name }」は、Pencilmarkが対応していない種類かサイズです
newer-rule = この問題のルール「{ $code }」には、新しいバージョンのPencilmarkが必要です
newer-puzzle = この問題は、新しいバージョンのPencilmark用です。再読み込みして、もう一度お試しください
damaged-id = このIDの{ $part }は、途中で切れているか、種類やサイズに合っていません

id-clues = 手がかり
id-givens = 初期数字
id-parts = 各部分
id-rules = ルール
id-squares = マス
id-sums = 合計
id-walls = 境界線

misfit-givens = 数字が盤面に合いません
misfit-size = 盤面は4×4から9×9までです
misfit-boxes = ブロックがあるのは、4×4、6×6、9×9の盤面だけです
misfit-whole-grid = 盤面全体のルールには、マスも値も指定できません
misfit-sign = 不等号は、不等式パズルか不等号ナンプレの、隣り合う2マスの間に置く必要があります
misfit-region = 各エリアはひとつながりで、1行と同じマス数である必要があります
misfit-cage = 各ケージは、合計が100未満で、マス数が1行のマス数以下である必要があります
killer-with-gaps = このキラーナンプレには隙間があります。どのマスも、合計のあるケージ1つに入っている必要があります
cages-overlap = 2つのケージが重なっています
calcudoku-with-gaps = カルクドクでは、どのマスも、目標値のあるケージ1つに入っている必要があります
misfit-calculation = カルクドクのケージはひとつながりで、目標値が1〜999,999,999である必要があります
misfit-calculation-of-two = 引き算と割り算のケージには、目標値と、隣り合う2マスが必要です
misfit-thermometer = 温度計は、盤面からはみ出したり、同じマスを2回通ったりできません
misfit-arrow = 矢印は盤面に収まり、丸か、2〜3マスのまっすぐな長丸から始まる必要があります
misfit-little-killer = リトルキラーには、100未満の合計と、端から端までの斜めの並びが必要です
misfit-dot = 点は隣り合う2マスの間にあり、値が1〜99である必要があります
misfit-xv = XとVは、隣り合う2マスの間に置く必要があります
misfit-whisper = ウィスパーの線は盤面に収まり、差が1〜9である必要があります
misfit-renban = 連番の線は、盤面に収まる必要があります
misfit-parity = 偶数・奇数の印は、盤面の1マスに置く必要があります
too-many-rules = ルールで指定されたマスが、読み込める上限の延べ2,000マスを超えています

damaged-progress = このリンクの途中経過は、途中で切れているか、別の問題のものです
newer-progress = このリンクの途中経過は、新しいバージョンのPencilmarkのものです
damaged-worksheet = このプリントのリンクは、壊れているか途中で切れています。全体をコピーしてください
newer-worksheet = このプリントのリンクは、新しいバージョンのPencilmarkのものです。再読み込みして、もう一度お試しください
long-worksheet = このプリントのリンクは、問題数が{ $most }問を超えています

not-a-backup = Pencilmarkのバックアップではないか、途中で切れています
newer-backup = このバックアップは、新しいバージョンのPencilmarkのものです。ページを再読み込みして更新してください
damaged-backup = このバックアップの記録「{ $key }」が壊れています
