other-game = esto es { $own }, no { $asked }
size-is-no-number = el tamaño debe ser un número, no «{ $text }»
before-first-daily = el primer puzle diario fue el del { $date }
daily-not-out = el puzle del { $date } aún no se ha publicado
no-such-daily = el { $date } no hay puzle diario de nivel { $level }: elige { $choices }
no-such-theme = no hay ningún tema llamado «{ $theme }»: elige { $choices }
embed-needs-one-game = un marco insertado muestra un solo juego: añade ?p=PUZZLE o bien ?daily=sudoku

worker-crashed = un error de Pencilmark lo interrumpió. No se perdió nada; recargar la página puede ayudar
worker-outdated = Pencilmark se actualizó después de abrir esta página. Recárgala e inténtalo de nuevo
worker-unavailable = una parte de Pencilmark no se ha cargado. Revisa tu conexión e inténtalo de nuevo
