list-more = { $form ->
    [ni] { FORM($before, $form) }, ni { $next }
   *[plain] { FORM($before, $form) }, { FORM($next, $form) }
  }
list-and = { FORM($before, $form) } et { FORM($last, $form) }
list-or = { $form ->
    [ni] ni { FORM($before, $form) } ni { $last }
   *[plain] { FORM($before, $form) } ou { FORM($last, $form) }
  }

long-list-more = { FORM($before, $form) } ; { FORM($next, $form) }
long-list-and = { FORM($before, $form) } ; et { FORM($last, $form) }
long-list-or = { FORM($before, $form) } ; ou { FORM($last, $form) }

next-sentence = { $before } { $next }
sentence = { $cause }.
decimal = { $whole },{ $tenths }
