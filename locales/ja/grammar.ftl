list-more = { $form ->
    [dot] { FORM($before, $form) }・{ FORM($next, $form) }
    [squares] { FORM($before, $form) }と{ FORM($next, $form) }
   *[plain] { FORM($before, $form) }、{ FORM($next, $form) }
  }
    .gender = many
list-and = { $form ->
    [dot] { FORM($before, $form) }・{ FORM($last, $form) }
    [squares] { FORM($before, $form) }と{ FORM($last, $form) }
   *[plain] { GENDER($before) ->
        [many] { FORM($before, $form) }、{ FORM($last, $form) }
       *[other] { FORM($before, $form) }と{ FORM($last, $form) }
      }
  }
list-or = { $form ->
    [dot] { FORM($before, $form) }・{ FORM($last, $form) }
    [squares] { FORM($before, $form) }と{ FORM($last, $form) }
    [rows] { $before }行目か{ $last }
    [columns] { $before }列目か{ $last }
    [and] { GENDER($before) ->
        [many] { FORM($before, $form) }、{ FORM($last, $form) }
       *[other] { FORM($before, $form) }と{ FORM($last, $form) }
      }
   *[plain] { GENDER($before) ->
        [many] { FORM($before, "and") }、{ FORM($last, "and") }のどれか
       *[other] { $before }か{ $last }
      }
  }

long-list-more = { FORM($before, $form) }、{ FORM($next, $form) }
long-list-and = { FORM($before, $form) }と{ FORM($last, $form) }
long-list-or = { $form ->
    [and] { FORM($before, $form) }と{ FORM($last, $form) }
    [dot] { FORM($before, $form) }と{ FORM($last, $form) }
    [squares] { FORM($before, $form) }と{ FORM($last, $form) }
   *[plain] { $before }、または{ $last }
  }

next-sentence = { $before }{ $next }
sentence = { $cause }。
decimal = { $whole }.{ $tenths }
