list-more = { FORM($before, $form) }, { FORM($next, $form) }
list-and = { $form ->
    [entre] entre { FORM($before, "casa") } e { FORM($last, "casa") }
   *[outra] { FORM($before, $form) } e { FORM($last, $form) }
  }
list-or = { $form ->
    [nem] { $before } nem { $last }
    [nem-em] { FORM($before, "em") } nem { FORM($last, "em") }
   *[outra] { FORM($before, $form) } ou { FORM($last, $form) }
  }

long-list-more = { FORM($before, $form) }; { FORM($next, $form) }
long-list-and = { FORM($before, $form) }; e { FORM($last, $form) }
long-list-or = { $form ->
    [nem-em] { FORM($before, "em") }; nem { FORM($last, "em") }
   *[outra] { FORM($before, $form) }; ou { FORM($last, $form) }
  }

next-sentence = { $before } { $next }
sentence = { $cause }.
decimal = { $whole },{ $tenths }
