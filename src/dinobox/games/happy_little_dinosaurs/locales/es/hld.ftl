## Verbs that agree with $who

hld-ha =
    { PERSON($who) ->
        [you] has
        [other] ha
       *[others] han
    }
hld-le-ha =
    { PERSON($who) ->
        [you] Le has
       *[other] { $who } le ha
    }

## Pieces

hld-type-natural = natural
    .plural = naturales
    .disaster = Desastre natural
    .disasters = Desastres naturales
hld-type-predatory = depredador
    .plural = depredadores
    .disaster = Desastre depredador
    .disasters = Desastres depredadores
hld-type-emotional = emocional
    .plural = emocionales
    .disaster = Desastre emocional
    .disasters = Desastres emocionales
hld-type-meteor = meteorito
    .plural = meteoritos
    .disaster = meteorito
    .disasters = meteoritos
hld-tally =
    { $n ->
        [one] { $n } { $type }
       *[other] { $n } { FORM($type, "plural") }
    }
hld-title = { $name } ({ $n })

## Figures in the rules

hld-cards =
    { $n ->
        [one] { $n } carta
       *[other] { $n } cartas
    }
hld-rounds =
    { $n ->
        [one] { $n } ronda
       *[other] { $n } rondas
    }
hld-plain-cards =
    { $n ->
        [one] { $n } carta de puntos normal
       *[other] { $n } cartas de puntos normales
    }
hld-range = de { $low } a { $high }

## A card's rule, made of the clauses in the next groups

hld-rule = { CAPITAL($deeds) }.
hld-rule-if = Si { $condition }, { $deeds }.
hld-rule-when = { CAPITAL($when) }, { $deeds }.
hld-rule-when-if = { CAPITAL($when) }, si { $condition }, { $deeds }.
hld-rule-comma = { $first }, { $next }
# A clause that begins with the sound «i» has that as its gender, and «y» becomes «e» before it.
hld-rule-and =
    { GENDER($last) ->
        [i] { $first } e { $last }
       *[other] { $first } y { $last }
    }
hld-rule-per = { $deed } { $per }

## What a card does: a clause, with no capital or full stop

hld-do-add-point-card = descarta una carta de puntos y suma su valor
hld-do-add-effect-card = descarta una carta de puntos con efecto y suma su valor
hld-do-grab = mira la mano de alguien y quítale una carta
hld-do-swap-neighbour = cambia esta por la carta normal de un vecino
hld-do-swap-others = intercambia las cartas de puntos de dos rivales
    .gender = i
hld-do-discard = descarta hasta { $n } de tu mano
hld-do-peek = mira { $n } de arriba del mazo y quédate con una
hld-do-silence = ninguna otra carta de puntos tiene efecto
hld-do-may-invert = puedes intercambiar la puntuación más alta y la más baja
hld-do-double = puedes doblar las subidas y bajadas de esta ronda
hld-do-boost = suma { $n } a { FORM($whom, "score") }
hld-do-sap = resta { $n } a { FORM($whom, "score") }
hld-do-invert = intercambia la puntuación más alta y la más baja
    .gender = i
hld-do-insure = devuelve tu Desastre al fondo de su mazo
hld-do-redirect = pásale tu Desastre a otra persona
hld-do-cancel = anula una Instantánea cuando se juega
hld-do-swap-scores = intercambia tu puntuación con { $whom }
    .gender = i
hld-do-run =
    { GENDER($whom) ->
        [you]
            { $n ->
                [one] corres { $n } casilla
               *[other] corres { $n } casillas
            }
       *[other]
            { $n ->
                [one] { FORM($whom, "subject") } corre { $n } casilla
               *[other] { FORM($whom, "subject") } corre { $n } casillas
            }
    }
hld-do-slip =
    { GENDER($whom) ->
        [you]
            { $n ->
                [one] retrocedes { $n } casilla
               *[other] retrocedes { $n } casillas
            }
       *[other]
            { $n ->
                [one] { FORM($whom, "subject") } retrocede { $n } casilla
               *[other] { FORM($whom, "subject") } retrocede { $n } casillas
            }
    }
hld-do-recover =
    { GENDER($whom) ->
        [you] te libras de un Desastre (el último)
       *[other] { FORM($whom, "subject") } se libra de un Desastre (el último)
    }
hld-do-draw =
    { GENDER($whom) ->
        [you] robas { hld-cards }
       *[other] { FORM($whom, "subject") } roba { hld-cards }
    }
hld-do-drop =
    { GENDER($whom) ->
        [you] descartas { hld-cards } al azar
       *[other] { FORM($whom, "subject") } descarta { hld-cards } al azar
    }
hld-do-steal = quítale { hld-cards } al azar a { $whom }

## Whom a card touches. The clauses above choose their verb by its gender

hld-whom-you = tú
    .gender = you
    .score = tus puntos
hld-whom-anyone = cualquiera
    .subject = quien tú elijas
    .score = los puntos de cualquiera
hld-whom-opponent = un rival
    .score = los puntos de un rival
hld-whom-opponents = cada rival
    .score = los puntos de cada rival
hld-whom-neighbours = cada vecino
    .score = los puntos de cada vecino
hld-whom-everyone = todo el mundo
    .score = los puntos de todos
hld-whom-leader = quien va en cabeza
    .score = los puntos de quien va en cabeza
hld-whom-last = quien va en último lugar
    .score = los puntos de quien va en último lugar
hld-whom-highest = quien tiene más puntos
    .score = la puntuación más alta
hld-whom-lowest = quien tiene menos puntos
    .score = la puntuación más baja
hld-whom-that = esa persona
    .score = los puntos de esa persona
hld-whom-someone = alguien
    .score = los puntos de alguien

## How often, when, and on what condition

hld-per-disaster = por cada Desastre que tengas
hld-per-opponent = por cada rival que siga en juego
hld-per-instant = por cada Instantánea jugada en esta ronda
hld-when-scoring = después de los rasgos
hld-when-win = cuando ganas la ronda
hld-when-lose = cuando sacas menos puntos que nadie
hld-if-type-natural = el Desastre es natural
hld-if-type-predatory = el Desastre es depredador
hld-if-type-emotional = el Desastre es emocional
hld-if-type-meteor = el Desastre es un meteorito
hld-if-highest = tu puntuación es la más alta
hld-if-lowest = tu puntuación es la más baja
hld-if-leader = vas en cabeza
hld-if-last = vas en último lugar
hld-if-behind =
    { $n ->
        [one] estás a { $n } casilla o más de quien va en cabeza
       *[other] estás a { $n } casillas o más de quien va en cabeza
    }
hld-if-space = has llegado a la casilla { $n }
hld-if-disasters =
    { $n ->
        [one] tienes { $n } Desastre o más
       *[other] tienes { $n } Desastres o más
    }
hld-if-no-disasters = no tienes ningún Desastre

## Moves

hld-move-pass = Pasar
hld-move-decline = No, gracias
hld-move-keep = No descartar
hld-move-accept = Aceptar el Desastre
hld-move-no-card = No tengo cartas de puntos
hld-move-allow = Dejar que ocurra
hld-move-invert = Intercambiarlas
hld-move-double = Doblarlas
hld-move-peek = Mirar el mazo
hld-move-play = Jugar { $card }
hld-move-add = Sumar { $card }
hld-move-take = Tomar { $card }
hld-move-discard = Descartar { $card }
hld-move-play-on = Jugar { $card } sobre { FORM($who, "object") }
hld-move-choose = Ser { $name }
hld-move-look =
    { PERSON($who) ->
        [you] Mirar tu mano
       *[other] Mirar la mano de { $who }
    }
hld-move-aim =
    { PERSON($who) ->
        [you] Elegirte a ti
       *[other] Elegir a { $who }
    }
hld-move-swap =
    { PERSON($who) ->
        [you] Cambiar la carta contigo
       *[other] Cambiar la carta con { $who }
    }
hld-move-swap-pair =
    { PERSON($who) ->
        [you-all] Hacer que { $who } cambien de carta
       *[other] Intercambiar las cartas de { $who }
    }

## What a player is asked to do

hld-task-choose = elegir un dinosaurio
hld-task-pick = jugar una carta de puntos
hld-task-add-point-card = descartar una carta de puntos y sumar su valor
hld-task-add-effect-card = descartar una carta con efecto y sumar su valor
hld-task-look = elegir a quién quitarle una carta
hld-task-grab = quitar una carta
hld-task-swap-neighbour = cambiar la carta con un vecino
hld-task-swap-others = intercambiar las cartas de dos rivales
hld-task-discard = descartar hasta { hld-cards }
hld-task-peek = mirar { hld-cards } de arriba del mazo
hld-task-keep = elegir qué carta guardar
hld-task-invert = decidir si se intercambian la puntuación más alta y la más baja
hld-task-double = decidir si las subidas y bajadas valen el doble
hld-task-instants = jugar una Instantánea o pasar
hld-task-answer = anular { $card } o dejar que ocurra
hld-task-aim = elegir a alguien para { $card }
hld-task-protect = esquivar el Desastre o aceptarlo
hld-task-sudden-death = jugar una carta de puntos en la Muerte súbita

## The log: a round

hld-chose = { who-has } elegido a { $name }.
hld-drew = { who-has } robado { hld-cards }.
hld-drew-cards = { who-has } robado { $cards }.
hld-round = Ronda { $round }: { $disaster } ({ $type }).
hld-redrew = { who-has } robado una mano nueva por no tener cartas de puntos.
hld-picked = { who-has } elegido en secreto.
hld-bid = { $who } con { $card }
hld-revealed = ¡Cartas arriba! { $bids }.
hld-strong = { who-has } aguantado bien el { FORM($type, "disaster") }: +1.
hld-weak = { who-has } temblado ante el { FORM($type, "disaster") }: -1.
hld-tied = ¡Empate total! Nadie se ha movido y el Desastre ha vuelto al fondo de su mazo.
hld-won =
    { $n ->
        [0] { who-has } sacado más puntos que nadie, pero no { hld-ha } avanzado.
        [one] { who-has } sacado más puntos que nadie y { hld-ha } corrido { $n } casilla.
       *[other] { who-has } sacado más puntos que nadie y { hld-ha } corrido { $n } casillas.
    }
hld-lost = { who-has } sacado menos puntos que nadie.
hld-lost-tied = { who-has } empatado en la puntuación más baja: ¡Muerte súbita!
hld-still-tied = { hld-revealed } ¡Sigue el empate!
hld-no-card =
    { PERSON($who) ->
        [you] No tenías cartas de puntos.
       *[other] { $who } no tenía cartas de puntos.
    }
hld-no-cards = { $who } no tenían cartas de puntos, así que el Desastre ha vuelto al fondo de su mazo.
hld-took =
    { PERSON($who) ->
        [you] Te has llevado el Desastre: { $disaster }.
       *[other] { $who } se ha llevado el Desastre: { $disaster }.
    }
hld-extinct =
    { PERSON($who) ->
        [you] { who-has } tenido un Desastre de más y te has extinguido.
       *[other] { who-has } tenido un Desastre de más y se ha extinguido.
    }
hld-fate = Demasiados Desastres, en la ronda { $round }: { $tallies }.
hld-steps = { $n } para { FORM($who, "object") }
hld-hurried = Un paso por cada Desastre: { $steps }.
hld-escaped = ¡{ who-has } escapado y { hld-ha } ganado la partida!
hld-outlasted = ¡{ who-has } aguantado más que nadie y { hld-ha } ganado la partida!
hld-draw = Después de { hld-rounds }, nadie ha escapado. La partida ha acabado en empate.

## The log: Point cards

hld-silenced = { $card } ha anulado los demás efectos.
hld-added = { who-has } descartado { $card } para sumar { $n }.
hld-showed =
    { PERSON($target) ->
        [you] { who-has } tenido que enseñarte todas las cartas.
       *[other] { who-has } tenido que enseñarle todas las cartas a { $target }.
    }
hld-saw = { who-has } visto { $cards }.
hld-grabbed =
    { PERSON($target) ->
        [you] { $who } te ha quitado una carta.
       *[other] { hld-le-ha } quitado una carta a { $target }.
    }
hld-grabbed-card =
    { PERSON($target) ->
        [you] { $who } te ha quitado { $card }.
       *[other] { hld-le-ha } quitado { $card } a { $target }.
    }
hld-swapped =
    { PERSON($target) ->
        [you] { who-has } cambiado la carta contigo.
       *[other] { who-has } cambiado la carta con { $target }.
    }
hld-swapped-others = { who-has } hecho que { $pair } intercambien sus cartas.
hld-discarded = { who-has } descartado { $card }.
hld-peeked = { who-has } mirado { hld-cards } del mazo.
hld-spotted = { who-has } descubierto { $cards }.
hld-kept = { who-has } guardado una carta.
hld-kept-card = { who-has } guardado { $card }.
hld-kept-of = { who-has } guardado una carta y { hld-ha } descartado { $rest }.
hld-kept-card-of = { who-has } guardado { $card } y { hld-ha } descartado { $rest }.
hld-inverted = { who-has } intercambiado la puntuación más alta y la más baja.
hld-doubled = { who-has } hecho que las subidas y bajadas valgan el doble.

## The log: Instants

hld-sum = { $change }, y queda en { $score }
hld-changed = { who-has } jugado { $card }: { $sum }.
hld-changed-on = { who-has } jugado { $card } sobre { FORM($target, "object") }: { $sum }.
hld-played-invert = { who-has } jugado { $card } y { hld-ha } intercambiado la puntuación más alta y la más baja.
hld-insured = { who-has } jugado { $card }, y el Desastre ha vuelto al fondo de su mazo.
hld-redirected =
    { PERSON($target) ->
        [you] { who-has } jugado { $card } y te ha pasado el Desastre.
       *[other] { who-has } jugado { $card } y le { hld-ha } pasado el Desastre a { $target }.
    }

## The log: a pack's own cards, whose play is told first and then each effect

hld-played = { who-has } jugado { $card }.
hld-played-on = { who-has } jugado { $card } sobre { FORM($target, "object") }.
hld-aimed =
    { PERSON($target) ->
        [you] { $who } te ha elegido para { $card }.
       *[other] { who-has } elegido a { $target } para { $card }.
    }
hld-cancelled =
    { PERSON($who) ->
        [you] { $card } ha anulado tu carta: { $answered }.
       *[other] { $card } ha anulado la carta de { $who }: { $answered }.
    }
hld-card-changed = { $card } para { FORM($target, "object") }: { $sum }.
hld-card-inverted = { $card } ha intercambiado la puntuación más alta y la más baja.
hld-card-redirected =
    { PERSON($target) ->
        [you] { $card } te ha pasado el Desastre.
       *[other] { $card } le ha pasado el Desastre a { $target }.
    }
hld-saved =
    { PERSON($who) ->
        [you] { $card } te ha salvado, y el Desastre ha vuelto al fondo de su mazo.
       *[other] { $card } ha salvado a { $who }, y el Desastre ha vuelto al fondo de su mazo.
    }
hld-swapped-scores = { $card } ha hecho que { $who } intercambien sus puntos.
hld-sent-run =
    { PERSON($who) ->
        [you]
            { $n ->
                [one] { $card } te ha hecho avanzar { $n } casilla.
               *[other] { $card } te ha hecho avanzar { $n } casillas.
            }
       *[other]
            { $n ->
                [one] { $card } ha hecho avanzar a { $who } { $n } casilla.
               *[other] { $card } ha hecho avanzar a { $who } { $n } casillas.
            }
    }
hld-sent-slip =
    { PERSON($who) ->
        [you]
            { $n ->
                [one] { $card } te ha hecho retroceder { $n } casilla.
               *[other] { $card } te ha hecho retroceder { $n } casillas.
            }
       *[other]
            { $n ->
                [one] { $card } ha hecho retroceder a { $who } { $n } casilla.
               *[other] { $card } ha hecho retroceder a { $who } { $n } casillas.
            }
    }
hld-recovered =
    { PERSON($who) ->
        [you] { $card } te ha librado de un Desastre: { $disaster }.
       *[other] { $card } ha librado a { $who } de un Desastre: { $disaster }.
    }
hld-dropped =
    { PERSON($who) ->
        [you] { $card } te ha hecho soltar { $lost }.
       *[other] { $card } ha hecho que { $who } suelte { $lost }.
    }
hld-drew-by = { who-has } robado { hld-cards } gracias a { $by }.
hld-drew-cards-by = { who-has } robado { $cards } gracias a { $by }.

## Warnings before a move that could lose the game

hld-stake-dodge = Este Desastre te deja fuera de la partida, y tienes una carta que lo frena.
hld-stake-out = Si los puntos no cambian, te llevas el Desastre y quedas fuera de la partida.
hld-stake-beaten =
    { PERSON($who) ->
        [others] Si nada cambia, { $who } ganarán la partida en esta ronda.
       *[other] Si nada cambia, { $who } ganará la partida en esta ronda.
    }

## The coach's reasons. "It" is the move that is suggested

hld-why-flawless = Ningún Desastre le quita puntos a este dinosaurio.
hld-why-saves = Así guardas tus cartas para después.
hld-why-saves-best = Así guardas tu carta más alta para después.
hld-why-could-finish = Podría llevarte hasta la meta.
hld-why-highest = Es tu carta más alta, y corre quien saca más puntos.
hld-why-highest-fatal = Es tu carta más alta, y este Desastre te dejaría fuera.
hld-why-highest-duel = Es tu carta más alta, y la más baja se lleva el Desastre.
hld-why-added = Si le sumas otra carta, puede valer { $n }.
hld-why-high = Es más alta que la mayoría de las cartas de puntos.
hld-why-risk = Puedes arriesgarte con una carta más baja, porque puedes esquivar un Desastre.
hld-why-lowest = Así gastas tu carta más baja.
hld-why-bonus = Con el punto extra de tu dinosaurio, vale { $n }.
hld-why-worth = Vale { $n }, y con más puntos corres menos peligro.
hld-why-can-grab = Puede quitarle a alguien una carta de la mano.
hld-why-can-peek = Puede darte una carta extra del mazo.
hld-why-can-swap-neighbour = Se puede cambiar por la carta de un vecino.
hld-why-can-invert = Puede convertir la puntuación más baja en la más alta.
hld-why-can-silence = Anula los efectos de las demás cartas de puntos.
hld-why-can-discard = Te deja tirar las cartas que no quieres.
hld-why-extra-card = Así puedes elegir una carta extra.
hld-why-take-dodge = Consigues una carta para esquivar un Desastre.
hld-why-take-instant = Consigues una Instantánea.
hld-why-take-best = Es más alta que todas las cartas de tu mano.
hld-why-take-value = Consigues una carta que vale { $n }.
hld-why-discard-lowest = Tiras tu carta más baja y haces sitio para una nueva.
hld-why-room = Haces sitio en tu mano para una carta nueva.
hld-why-double = Tienes una Instantánea que valdría el doble.
hld-why-single = No tienes ninguna Instantánea que pueda valer el doble.
hld-why-cancel = Puede anular esa carta.
hld-why-saves-dodge = Este Desastre no te deja fuera, así que puedes guardar tu carta para esquivar uno peor.
hld-why-hurry = Cada Desastre que tienes te ayuda a correr.
hld-why-wins = ¡Así llegas a la meta!
hld-why-dodge = Así alejas de ti el Desastre.
hld-why-dodge-fatal = Así esquivas un Desastre que te dejaría fuera.
hld-why-pass = Así le pasas el Desastre a { FORM($who, "object") }.
hld-why-pass-fatal = Así pasas un Desastre que podría dejar fuera a { FORM($who, "object") }.
hld-why-finish = Si los puntos se quedan así, ¡llegas a la meta!
hld-why-stops = Por ahora, impide que { $who } llegue a la meta.
hld-why-slows = Así { $who } correría menos.
hld-why-clear = Así dejas de tener la puntuación más baja, que se lleva el Desastre.
hld-why-still-clear = Por ahora, sigues sin tener la puntuación más baja.
hld-why-top = Por ahora, te da la puntuación más alta.
hld-why-still-top = Ya tienes la puntuación más alta.
hld-why-run = Sube tu puntuación a { $n }, y corre quien saca más puntos.
hld-why-score = Sube tu puntuación a { $n }.
hld-why-sinks = Por ahora, deja a { FORM($who, "object") } con la puntuación más baja.
hld-why-recover = Te libra de uno de tus Desastres.
hld-why-ahead = Te lleva hasta la casilla { $n }.
hld-why-back = Hace retroceder a { FORM($who, "object") }.
hld-why-more-cards = Te deja con más cartas.

## How far along a game is

hld-progress = En cabeza: casilla { $space } de { $finish }
hld-progress-unit = casillas

## The table in words, for a terminal or a screen reader

hld-view-setup = Preparación
hld-view-round = Ronda { $round }
hld-view-doubled = Las subidas y bajadas valen el doble.
hld-view-player =
    { $alive ->
        [no] { $route }  { CAPITAL($who) }, fuera
       *[yes] { $route }  { CAPITAL($who) }
    }
hld-view-dinosaur = { $who } ({ $about })
hld-view-trait = { $change } { $type }
hld-view-disasters = {"    "}Desastres: { $types }
hld-view-played = {"    "}Carta jugada: { $card }; puntos: { $score }
hld-view-hand = Tu mano:
hld-view-card = {"  "}{ $card }
hld-view-card-rule = {"  "}{ $card }: { $rule }
