## Verbs that agree with $who

hld-ist =
    { PERSON($who) ->
        [you] bist
        [you-all] seid
        [others] sind
       *[other] ist
    }

## Pieces

hld-type-natural = Natur
    .disaster = Natur-Katastrophe
    .disasters = Natur-Katastrophen
hld-type-predatory = Raubtier
    .disaster = Raubtier-Katastrophe
    .disasters = Raubtier-Katastrophen
hld-type-emotional = Gefühl
    .disaster = Gefühls-Katastrophe
    .disasters = Gefühls-Katastrophen
hld-type-meteor = Meteor
    .disaster = Meteor-Katastrophe
    .disasters = Meteor-Katastrophen
hld-tally = { $n }-mal { $type }
hld-title = { $name } ({ $n })

## Figures in the rules

hld-cards =
    { $n ->
        [one] { $n } Karte
       *[other] { $n } Karten
    }
hld-rounds =
    { $n ->
        [one] { $n } Runde
       *[other] { $n } Runden
    }
hld-plain-cards =
    { $n ->
        [one] { $n } einfache Punktekarte
       *[other] { $n } einfache Punktekarten
    }
hld-range = { $low } bis { $high }

## A card's rule, made of the clauses in the next groups

hld-rule = { CAPITAL($deeds) }.
hld-rule-if = Wenn { $condition }: { CAPITAL($deeds) }.
hld-rule-when = { CAPITAL($when) }: { CAPITAL($deeds) }.
hld-rule-when-if = { CAPITAL($when) }, falls { $condition }: { CAPITAL($deeds) }.
hld-rule-comma = { $first }, { $next }
hld-rule-and = { $first } und { $last }
hld-rule-per = { $deed } ({ $per })

## What a card does: a clause, with no capital or full stop

hld-do-add-point-card = leg eine Punktekarte ab und zähl ihren Wert dazu
hld-do-add-effect-card = leg eine Punktekarte mit Effekt ab und zähl ihren Wert dazu
hld-do-grab = schau jemandem in die Hand und nimm eine Karte
hld-do-swap-neighbour = tausch sie gegen die einfache Karte eines Nachbarn
hld-do-swap-others = vertausch die Punktekarten von zwei Gegnern
hld-do-discard =
    { $n ->
        [one] leg bis zu { $n } Handkarte ab
       *[other] leg bis zu { $n } Handkarten ab
    }
hld-do-peek =
    { $n ->
        [one] sieh die oberste Karte an und behalte sie
       *[other] sieh die obersten { $n } Karten an und behalte eine
    }
hld-do-silence = keine andere Punktekarte hat einen Effekt
hld-do-may-invert = du darfst die höchste und die niedrigste Punktzahl tauschen
hld-do-double = du darfst Plus und Minus in dieser Runde verdoppeln
hld-do-boost =
    { GENDER($whom) ->
        [you]
            { $n ->
                [one] { $whom } bekommst { $n } Punkt dazu
               *[other] { $whom } bekommst { $n } Punkte dazu
            }
       *[other]
            { $n ->
                [one] { $whom } bekommt { $n } Punkt dazu
               *[other] { $whom } bekommt { $n } Punkte dazu
            }
    }
hld-do-sap =
    { GENDER($whom) ->
        [you]
            { $n ->
                [one] { $whom } verlierst { $n } Punkt
               *[other] { $whom } verlierst { $n } Punkte
            }
       *[other]
            { $n ->
                [one] { $whom } verliert { $n } Punkt
               *[other] { $whom } verliert { $n } Punkte
            }
    }
hld-do-invert = tausch die höchste und die niedrigste Punktzahl
hld-do-insure = schieb deine Katastrophe unter ihren Stapel
hld-do-redirect = gib deine Katastrophe an jemanden weiter
hld-do-cancel = stopp eine gerade gespielte Sofortkarte
hld-do-swap-scores = tausch deine Punktzahl mit { FORM($whom, "dative") }
hld-do-run =
    { GENDER($whom) ->
        [you]
            { $n ->
                [one] { $whom } läufst { $n } Feld vor
               *[other] { $whom } läufst { $n } Felder vor
            }
       *[other]
            { $n ->
                [one] { $whom } läuft { $n } Feld vor
               *[other] { $whom } läuft { $n } Felder vor
            }
    }
hld-do-slip =
    { GENDER($whom) ->
        [you]
            { $n ->
                [one] { $whom } rutschst { $n } Feld zurück
               *[other] { $whom } rutschst { $n } Felder zurück
            }
       *[other]
            { $n ->
                [one] { $whom } rutscht { $n } Feld zurück
               *[other] { $whom } rutscht { $n } Felder zurück
            }
    }
hld-do-recover =
    { GENDER($whom) ->
        [you] { $whom } wirst eine Katastrophe los (die neueste)
       *[other] { $whom } wird eine Katastrophe los (die neueste)
    }
hld-do-draw =
    { GENDER($whom) ->
        [you] { $whom } ziehst { hld-cards }
       *[other] { $whom } zieht { hld-cards }
    }
hld-do-drop =
    { GENDER($whom) ->
        [you] { $whom } legst blind { hld-cards } ab
       *[other] { $whom } legt blind { hld-cards } ab
    }
hld-do-steal = nimm { FORM($whom, "dative") } blind { hld-cards } weg

## Whom a card touches. The clauses above choose their verb by its gender

hld-whom-you = du
    .gender = you
    .dative = dir
hld-whom-anyone = ein Spieler deiner Wahl
    .dative = einem Spieler deiner Wahl
hld-whom-opponent = ein Gegner
    .dative = einem Gegner
hld-whom-opponents = jeder Gegner
    .dative = jedem Gegner
hld-whom-neighbours = jeder Nachbar
    .dative = jedem Nachbarn
hld-whom-everyone = jeder
    .dative = jedem
hld-whom-leader = der Erste im Rennen
    .dative = dem Ersten im Rennen
hld-whom-last = der Letzte im Rennen
    .dative = dem Letzten im Rennen
hld-whom-highest = der Spieler mit den meisten Punkten
    .dative = dem Spieler mit den meisten Punkten
hld-whom-lowest = der Spieler mit den wenigsten Punkten
    .dative = dem Spieler mit den wenigsten Punkten
hld-whom-that = dieser Spieler
    .dative = diesem Spieler
hld-whom-someone = jemand
    .dative = jemandem

## How often, when, and on what condition

hld-per-disaster = für jede deiner Katastrophen
hld-per-opponent = für jeden Gegner im Spiel
hld-per-instant = für jede Sofortkarte dieser Runde
hld-when-scoring = nach den Eigenschaften
hld-when-win = wenn du die Runde gewinnst
hld-when-lose = wenn du die wenigsten Punkte hast
hld-if-type-natural = eine Natur-Katastrophe droht
hld-if-type-predatory = eine Raubtier-Katastrophe droht
hld-if-type-emotional = eine Gefühls-Katastrophe droht
hld-if-type-meteor = ein Meteor droht
hld-if-highest = deine Punktzahl die höchste ist
hld-if-lowest = deine Punktzahl die niedrigste ist
hld-if-leader = du im Rennen vorne liegst
hld-if-last = du im Rennen ganz hinten liegst
hld-if-behind =
    { $n ->
        [one] du mindestens { $n } Feld hinter dem Ersten liegst
       *[other] du mindestens { $n } Felder hinter dem Ersten liegst
    }
hld-if-space = du Feld { $n } erreicht hast
hld-if-disasters =
    { $n ->
        [one] du mindestens { $n } Katastrophe hast
       *[other] du mindestens { $n } Katastrophen hast
    }
hld-if-no-disasters = du keine Katastrophe hast

## Moves

hld-move-pass = Passen
hld-move-decline = Nein, danke
hld-move-keep = Karten behalten
hld-move-accept = Katastrophe nehmen
hld-move-no-card = Ich habe keine Punktekarte
hld-move-allow = Zulassen
hld-move-invert = Punkte tauschen
hld-move-double = Verdoppeln
hld-move-peek = Karten ansehen
hld-move-play = { $card } spielen
hld-move-add = { $card } dazuzählen
hld-move-take = { $card } nehmen
hld-move-discard = { $card } ablegen
hld-move-play-on = { $card } auf { FORM($who, "accusative") } spielen
hld-move-choose = { $name } sein
hld-move-look = Die Hand von { FORM($who, "dative") } ansehen
hld-move-aim =
    { PERSON($who) ->
        [you] Dich selbst wählen
       *[other] { $who } wählen
    }
hld-move-swap = Karten mit { FORM($who, "dative") } tauschen
hld-move-swap-pair = Die Karten von { FORM($who, "dative") } vertauschen

## What a player is asked to do

hld-task-choose = einen Dino wählen
hld-task-pick = eine Punktekarte spielen
hld-task-add-point-card = eine Punktekarte ablegen und dazuzählen
hld-task-add-effect-card = eine Karte mit Effekt ablegen und dazuzählen
hld-task-look = eine Hand zum Klauen wählen
hld-task-grab = eine Karte klauen
hld-task-swap-neighbour = mit einem Nachbarn die Karte tauschen
hld-task-swap-others = die Karten von zwei Gegnern vertauschen
hld-task-discard = bis zu { hld-cards } ablegen
hld-task-peek = { hld-cards } oben vom Stapel ansehen
hld-task-keep = eine Karte zum Behalten wählen
hld-task-invert = entscheiden, ob höchste und niedrigste Punktzahl getauscht werden
hld-task-double = entscheiden, ob Plus und Minus doppelt zählen
hld-task-instants = eine Sofortkarte spielen oder passen
hld-task-answer = { $card } stoppen oder zulassen
hld-task-aim = jemanden für { $card } wählen
hld-task-protect = die Katastrophe abwehren oder nehmen
hld-task-sudden-death = im Stechen eine Punktekarte spielen

## The log: a round

hld-chose = { who-has } { $name } gewählt.
hld-drew = { who-has } { hld-cards } gezogen.
hld-drew-cards = { who-has } { $cards } gezogen.
hld-round = Runde { $round }: { $disaster } ({ $type }).
hld-redrew = { who-has } keine Punktekarte gehabt und eine neue Hand gezogen.
hld-picked = { who-has } geheim gewählt.
hld-bid = { $card } von { FORM($who, "dative") }
hld-revealed = Aufgedeckt: { $bids }.
hld-strong = { who-has } der { FORM($type, "disaster") } getrotzt: +1.
hld-weak = { who-has } vor der { FORM($type, "disaster") } gezittert: -1.
hld-tied = Alle gleichauf! Niemand ist gelaufen, und die Katastrophe ist unter ihren Stapel gekommen.
hld-won =
    { $n ->
        [0] { who-has } die meisten Punkte geholt und { hld-ist } stehen geblieben.
        [one] { who-has } die meisten Punkte geholt und { hld-ist } { $n } Feld gelaufen.
       *[other] { who-has } die meisten Punkte geholt und { hld-ist } { $n } Felder gelaufen.
    }
hld-lost = { who-has } die wenigsten Punkte geholt.
hld-lost-tied = { who-has } gemeinsam die wenigsten Punkte: Stechen!
hld-still-tied = { hld-revealed } Wieder gleichauf!
hld-no-card = { who-has } keine Punktekarte gehabt.
hld-no-cards = { who-has } keine Punktekarte gehabt, also ist die Katastrophe unter ihren Stapel gekommen.
hld-took = { who-has } die Katastrophe bekommen: { $disaster }.
hld-extinct = { who-has } eine Katastrophe zu viel bekommen und { hld-ist } ausgestorben.
hld-fate = Zu viele Katastrophen in Runde { $round }: { $tallies }.
hld-steps = { $n } für { FORM($who, "accusative") }
hld-hurried = Ein Schritt für jede Katastrophe: { $steps }.
hld-escaped = { who-is } entkommen – gewonnen!
hld-outlasted = { who-has } alle überlebt und die Partie gewonnen!
hld-draw = Nach { hld-rounds } ist niemand entkommen. Die Partie endet unentschieden.

## The log: Point cards

hld-silenced = { $card } hat die anderen Effekte ausgeschaltet.
hld-added = { who-has } { $card } abgelegt und { $n } dazugezählt.
hld-showed = { who-has } { FORM($target, "dative") } alle Karten zeigen müssen.
hld-saw = { who-has } { $cards } gesehen.
hld-grabbed = { who-has } { FORM($target, "dative") } eine Karte geklaut.
hld-grabbed-card = { who-has } { FORM($target, "dative") } { $card } geklaut.
hld-swapped = { who-has } mit { FORM($target, "dative") } die Karte getauscht.
hld-swapped-others = { who-has } die Karten von { FORM($pair, "dative") } vertauscht.
hld-discarded = { who-has } { $card } abgelegt.
hld-peeked = { who-has } { hld-cards } vom Stapel angesehen.
hld-spotted = { who-has } { $cards } entdeckt.
hld-kept = { who-has } eine Karte behalten.
hld-kept-card = { who-has } { $card } behalten.
hld-kept-of = { who-has } eine Karte behalten und { $rest } abgelegt.
hld-kept-card-of = { who-has } { $card } behalten und { $rest } abgelegt.
hld-inverted = { who-has } die höchste und die niedrigste Punktzahl getauscht.
hld-doubled = { who-has } Plus und Minus verdoppelt.

## The log: Instants

hld-sum = { $change } macht { $score }
hld-changed = { who-has } { $card } gespielt: { $sum }.
hld-changed-on = { who-has } { $card } auf { FORM($target, "accusative") } gespielt: { $sum }.
hld-played-invert = { who-has } { $card } gespielt und die höchste und die niedrigste Punktzahl getauscht.
hld-insured = { who-has } { $card } gespielt, und die Katastrophe ist unter ihren Stapel gekommen.
hld-redirected = { who-has } { $card } gespielt und die Katastrophe an { FORM($target, "accusative") } weitergegeben.

## The log: a pack's own cards, whose play is told first and then each effect

hld-played = { who-has } { $card } gespielt.
hld-played-on = { who-has } { $card } auf { FORM($target, "accusative") } gespielt.
hld-aimed = { who-has } { FORM($target, "accusative") } für { $card } gewählt.
hld-cancelled = { $card } hat { $answered } von { FORM($who, "dative") } gestoppt.
hld-card-changed = { $card } für { FORM($target, "accusative") }: { $sum }.
hld-card-inverted = { $card } hat die höchste und die niedrigste Punktzahl getauscht.
hld-card-redirected = { $card } hat die Katastrophe zu { FORM($target, "dative") } geschickt.
hld-saved = { $card } hat { FORM($who, "accusative") } gerettet, und die Katastrophe ist unter ihren Stapel gekommen.
hld-swapped-scores = { $card } hat die Punktzahlen von { FORM($who, "dative") } vertauscht.
hld-sent-run =
    { $n ->
        [one] { $card } hat { FORM($who, "accusative") } { $n } Feld vorgeschickt.
       *[other] { $card } hat { FORM($who, "accusative") } { $n } Felder vorgeschickt.
    }
hld-sent-slip =
    { $n ->
        [one] { $card } hat { FORM($who, "accusative") } { $n } Feld zurückgeschickt.
       *[other] { $card } hat { FORM($who, "accusative") } { $n } Felder zurückgeschickt.
    }
hld-recovered = { $card } hat { FORM($who, "accusative") } von „{ $disaster }“ befreit.
hld-dropped = { who-has } { $lost } verloren, wegen { $card }.
hld-drew-by = { who-has } { hld-cards } gezogen, dank { $by }.
hld-drew-cards-by = { who-has } { $cards } gezogen, dank { $by }.

## Warnings before a move that could lose the game

hld-stake-dodge = Mit dieser Katastrophe scheidest du aus, und du hast eine Karte, die sie abwehrt.
hld-stake-out = Wenn die Punkte so bleiben, bekommst du die Katastrophe und scheidest aus.
hld-stake-beaten =
    { PERSON($who) ->
        [others] Wenn sich nichts ändert, gewinnen { $who } in dieser Runde die Partie.
       *[other] Wenn sich nichts ändert, gewinnt { $who } in dieser Runde die Partie.
    }

## The coach's reasons. "It" is the move that is suggested

hld-why-flawless = Keine Katastrophe kostet diesen Dino einen Punkt.
hld-why-saves = So sparst du deine Karten für später.
hld-why-saves-best = So sparst du deine höchste Karte für später.
hld-why-could-finish = Damit könntest du bis ins Ziel kommen.
hld-why-highest = Das ist deine höchste Karte, und die höchste Punktzahl läuft.
hld-why-highest-fatal = Das ist deine höchste Karte, und mit dieser Katastrophe wärst du raus.
hld-why-highest-duel = Das ist deine höchste Karte, und die niedrigste bekommt die Katastrophe.
hld-why-added = Mit einer zweiten Karte dazu kommst du auf { $n }.
hld-why-high = Sie ist höher als die meisten Punktekarten.
hld-why-risk = Du kannst eine niedrigere Karte wagen, denn du kannst eine Katastrophe abwehren.
hld-why-lowest = So wirst du deine niedrigste Karte los.
hld-why-bonus = Mit dem Bonus deines Dinos ist sie { $n } wert.
hld-why-worth = Sie ist { $n } wert, und mehr Punkte sind sicherer.
hld-why-can-grab = Damit kannst du jemandem eine Handkarte klauen.
hld-why-can-peek = Damit kannst du eine Extrakarte vom Stapel bekommen.
hld-why-can-swap-neighbour = Du kannst sie gegen die Karte eines Nachbarn tauschen.
hld-why-can-invert = Sie kann aus der niedrigsten Punktzahl die höchste machen.
hld-why-can-silence = Sie schaltet die Effekte der anderen Punktekarten aus.
hld-why-can-discard = Damit kannst du Karten loswerden, die du nicht willst.
hld-why-extra-card = So darfst du dir eine Extrakarte aussuchen.
hld-why-take-dodge = So bekommst du eine Karte, die eine Katastrophe abwehrt.
hld-why-take-instant = So bekommst du eine Sofortkarte.
hld-why-take-best = Sie ist höher als alle deine Handkarten.
hld-why-take-value = So bekommst du eine Karte mit dem Wert { $n }.
hld-why-discard-lowest = So legst du deine niedrigste Karte ab und hast Platz für eine neue.
hld-why-room = So hast du Platz für eine neue Karte.
hld-why-double = Du hast eine Sofortkarte, die doppelt zählen würde.
hld-why-single = Du hast keine Sofortkarte, die doppelt zählen würde.
hld-why-cancel = Damit kannst du diese Karte stoppen.
hld-why-saves-dodge = Mit dieser Katastrophe bist du nicht raus. Spar dir deine Abwehr für eine schlimmere auf.
hld-why-hurry = Jede deiner Katastrophen hilft dir beim Laufen.
hld-why-wins = So kommst du ins Ziel!
hld-why-dodge = So hältst du dir die Katastrophe vom Leib.
hld-why-dodge-fatal = So wehrst du eine Katastrophe ab, mit der du raus wärst.
hld-why-pass = So gibst du die Katastrophe an { FORM($who, "accusative") } weiter.
hld-why-pass-fatal = So gibst du eine Katastrophe weiter, die { FORM($who, "accusative") } rauswerfen könnte.
hld-why-finish = Wenn die Punkte so bleiben, kommst du ins Ziel!
hld-why-stops = Das hält { FORM($who, "accusative") } erst mal vom Ziel fern.
hld-why-slows = So würde { $who } weniger weit laufen.
hld-why-clear = So hast du nicht mehr die niedrigste Punktzahl, und die bekommt die Katastrophe.
hld-why-still-clear = So hast du erst mal nicht die niedrigste Punktzahl.
hld-why-top = So hast du erst mal die höchste Punktzahl.
hld-why-still-top = Du hast schon die höchste Punktzahl.
hld-why-run = So kommst du auf { $n }, und die höchste Punktzahl darf laufen.
hld-why-score = So steigt deine Punktzahl auf { $n }.
hld-why-sinks = So hat { $who } erst mal die niedrigste Punktzahl.
hld-why-recover = So wirst du eine deiner Katastrophen los.
hld-why-ahead = So kommst du auf Feld { $n }.
hld-why-back = Das schickt { FORM($who, "accusative") } zurück.
hld-why-more-cards = Danach hast du mehr Karten.

## How far along a game is

hld-progress = Spitze auf Feld { $space } von { $finish }
hld-progress-unit = Felder

## The table in words, for a terminal or a screen reader

hld-view-setup = Aufbau
hld-view-round = Runde { $round }
hld-view-doubled = Plus und Minus zählen doppelt.
hld-view-player =
    { $alive ->
        [no] { $route }  { CAPITAL($who) }, ausgestorben
       *[yes] { $route }  { CAPITAL($who) }
    }
hld-view-dinosaur = { $who } ({ $about })
hld-view-trait = { $change } { $type }
hld-view-disasters = {"    "}Katastrophen: { $types }
hld-view-played = {"    "}Gespielt: { $card }; Punkte: { $score }
hld-view-hand = Deine Hand:
hld-view-card = {"  "}{ $card }
hld-view-card-rule = {"  "}{ $card }: { $rule }
