list-more = { $form ->
    [cifra] { FORM($before, $form) }, el { $next }
    [nicifra] { FORM($before, $form) }, el { $next }
   *[base] { FORM($before, $form) }, { FORM($next, $form) }
  }
list-and = { $form ->
    [cifra] { FORM($before, $form) } y el { $last }
   *[base] { FORM($before, $form) } y { FORM($last, $form) }
  }
list-or = { $form ->
    [cifra] { FORM($before, $form) } o el { $last }
    [nicifra] { FORM($before, $form) } ni el { $last }
    [ni] { FORM($before, $form) } ni { FORM($last, $form) }
    [y] { FORM($before, $form) } y { FORM($last, $form) }
   *[base] { FORM($before, $form) } { NUMBER($last) ->
        [8] u
       *[other] o
      } { FORM($last, $form) }
  }

long-list-more = { FORM($before, $form) }; { FORM($next, $form) }
long-list-and = { FORM($before, $form) }; y { FORM($last, $form) }
long-list-or = { $form ->
    [ni] { FORM($before, $form) }; ni { FORM($last, $form) }
    [y] { FORM($before, $form) }; y { FORM($last, $form) }
   *[base] { FORM($before, $form) }; o { FORM($last, $form) }
  }

next-sentence = { $before } { $next }
sentence = { $cause }.
decimal = { $whole }.{ $tenths }
