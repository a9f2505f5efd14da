### How lists and sentences are put together. These get the $form that a list is asked for, and may
### pass it on to its items with FORM($before, $form).

# $before (Phrase) "1, 4"; $next (Phrase) "6"
list-more = { $before }, { $next }
# $before (Phrase) "1, 4"; $last (Phrase) "7"
list-and = { $before } and { $last }
# $before (Phrase) "1, 4"; $last (Phrase) "7"
list-or = { $before } or { $last }

## For three or more items that have commas of their own.

# $before (Phrase) "row 1, column 2"; $next (Phrase) "row 4, column 5"
long-list-more = { $before }; { $next }
# $before (Phrase); $last (Phrase)
long-list-and = { $before }; and { $last }
# $before (Phrase); $last (Phrase)
long-list-or = { $before }; or { $last }

##

# Two whole sentences, one after the other. $before (Phrase); $next (Phrase)
next-sentence = { $before } { $next }
# The cause of an error, standing alone. $cause (Phrase) "this puzzle has no solution"
sentence = { $cause }.
# $whole (Number) 4; $tenths (Number) 2
decimal = { $whole }.{ $tenths }
