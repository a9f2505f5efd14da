list-more = { FORM($before, $form) }, { FORM($next, $form) }
list-and = { $form ->
    [between] zwischen { $before } und { $last }
   *[plain] { FORM($before, $form) } und { FORM($last, $form) }
  }
list-or = { FORM($before, $form) } oder { FORM($last, $form) }

long-list-more = { FORM($before, $form) }; { FORM($next, $form) }
long-list-and = { FORM($before, $form) } sowie { FORM($last, $form) }
long-list-or = { FORM($before, $form) } oder { FORM($last, $form) }

next-sentence = { $before } { $next }
sentence = { $cause }.
decimal = { $whole },{ $tenths }
