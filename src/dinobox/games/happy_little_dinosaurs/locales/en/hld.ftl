## Pieces

# The types of Disaster. The forms name one such Disaster, and several.
hld-type-natural = natural
    .disaster = natural Disaster
    .disasters = natural Disasters
hld-type-predatory = predatory
    .disaster = predatory Disaster
    .disasters = predatory Disasters
hld-type-emotional = emotional
    .disaster = emotional Disaster
    .disasters = emotional Disasters
hld-type-meteor = meteor
    .disaster = meteor Disaster
    .disasters = meteor Disasters
    .gender = meteor
# So many Disasters of a type, in a list.
hld-tally = { $n } { $type }
# A Point card, with its number.
hld-title = { $name } ({ $n })

## Figures in the rules

hld-cards =
    { $n ->
        [one] { $n } card
       *[other] { $n } cards
    }
hld-rounds =
    { $n ->
        [one] { $n } round
       *[other] { $n } rounds
    }
hld-plain-cards =
    { $n ->
        [one] { $n } plain Point card
       *[other] { $n } plain Point cards
    }
hld-range = { $low } to { $high }

## A card's rule, made of the clauses in the next groups

hld-rule = { CAPITAL($deeds) }.
hld-rule-if = If { $condition }, { $deeds }.
hld-rule-when = { CAPITAL($when) }, { $deeds }.
hld-rule-when-if = { CAPITAL($when) }, if { $condition }, { $deeds }.
# Several things that a card does: two of them, and then the last.
hld-rule-comma = { $first }, { $next }
hld-rule-and = { $first } and { $last }
hld-rule-per = { $deed } { $per }

## What a card does: a clause, with no capital or full stop

hld-do-add-point-card = discard a Point card to add its value
hld-do-add-effect-card = discard a Point card with an effect to add its value
hld-do-grab = look at someone's hand and take a card
hld-do-swap-neighbour = swap this for a neighbour's plain card
hld-do-swap-others = swap two other players' Point cards
hld-do-discard = discard up to { $n } from your hand
hld-do-peek = look at the deck's top { $n }, and keep one
hld-do-silence = no other Point card has an effect
hld-do-may-invert = you may swap the highest and lowest scores
hld-do-double = you may double all boosts and saps this round
hld-do-boost = add { $n } to { FORM($whom, "score") }
hld-do-sap = take { $n } from { FORM($whom, "score") }
hld-do-invert = swap the highest and lowest scores
hld-do-insure = send your Disaster back under its deck
hld-do-redirect = give your Disaster to someone else
hld-do-cancel = cancel an Instant as it is played
hld-do-swap-scores = swap scores with { $whom }
hld-do-run =
    { GENDER($whom) ->
        [you]
            { $n ->
                [one] { FORM($whom, "subject") } run { $n } space
               *[other] { FORM($whom, "subject") } run { $n } spaces
            }
       *[other]
            { $n ->
                [one] { FORM($whom, "subject") } runs { $n } space
               *[other] { FORM($whom, "subject") } runs { $n } spaces
            }
    }
hld-do-slip =
    { GENDER($whom) ->
        [you]
            { $n ->
                [one] { FORM($whom, "subject") } slip back { $n } space
               *[other] { FORM($whom, "subject") } slip back { $n } spaces
            }
       *[other]
            { $n ->
                [one] { FORM($whom, "subject") } slips back { $n } space
               *[other] { FORM($whom, "subject") } slips back { $n } spaces
            }
    }
hld-do-recover =
    { GENDER($whom) ->
        [you] { FORM($whom, "subject") } get rid of one Disaster (the newest)
       *[other] { FORM($whom, "subject") } gets rid of one Disaster (the newest)
    }
hld-do-draw =
    { GENDER($whom) ->
        [you] { FORM($whom, "subject") } draw { hld-cards }
       *[other] { FORM($whom, "subject") } draws { hld-cards }
    }
hld-do-drop =
    { GENDER($whom) ->
        [you] { FORM($whom, "subject") } discard { hld-cards } at random
       *[other] { FORM($whom, "subject") } discards { hld-cards } at random
    }
hld-do-steal = take { hld-cards } at random from { $whom }

## Whom a card touches. The clauses above choose their verb by its gender

hld-whom-you = you
    .gender = you
    .score = your score
hld-whom-anyone = anyone
    .subject = a player you choose
    .score = anyone's score
hld-whom-opponent = an opponent
    .score = an opponent's score
hld-whom-opponents = each opponent
    .score = each opponent's score
hld-whom-neighbours = each neighbour
    .score = each neighbour's score
hld-whom-everyone = everyone
    .score = everyone's score
hld-whom-leader = the leader
    .score = the leader's score
hld-whom-last = the last runner
    .score = the last runner's score
hld-whom-highest = the top scorer
    .score = the highest score
hld-whom-lowest = the bottom scorer
    .score = the lowest score
# The one who was chosen for an earlier clause.
hld-whom-that = that player
    .score = that player's score
hld-whom-someone = someone
    .score = someone's score

## How often, when, and on what condition

hld-per-disaster = for each Disaster you hold
hld-per-opponent = for each opponent still in
hld-per-instant = for each Instant played this round
hld-when-scoring = after traits
hld-when-win = when you win the round
hld-when-lose = when you score the least
hld-if-type-natural = the Disaster is natural
hld-if-type-predatory = the Disaster is predatory
hld-if-type-emotional = the Disaster is emotional
hld-if-type-meteor = the Disaster is a meteor
hld-if-highest = your score is the highest
hld-if-lowest = your score is the lowest
hld-if-leader = you lead the race
hld-if-last = you are last in the race
hld-if-behind =
    { $n ->
        [one] you are { $n } space or more behind the leader
       *[other] you are { $n } spaces or more behind the leader
    }
hld-if-space = you have reached space { $n }
hld-if-disasters =
    { $n ->
        [one] you hold { $n } Disaster or more
       *[other] you hold { $n } Disasters or more
    }
hld-if-no-disasters = you hold no Disaster

## Moves

hld-move-pass = Pass
hld-move-decline = No thanks
hld-move-keep = Keep my cards
hld-move-accept = Take the Disaster
hld-move-no-card = I have no Point card
hld-move-allow = Let it happen
hld-move-invert = Swap the scores
# Them: the boosts and saps.
hld-move-double = Double them
hld-move-peek = Look at the deck
hld-move-play = Play { $card }
hld-move-add = Add { $card }
hld-move-take = Take { $card }
hld-move-discard = Discard { $card }
hld-move-play-on =
    { PERSON($who) ->
        [you] Play { $card } on yourself
       *[other] Play { $card } on { $who }
    }
# $name is a dinosaur's.
hld-move-choose = Be { $name }
hld-move-look = Look at the hand of { $who }
hld-move-aim =
    { PERSON($who) ->
        [you] Choose yourself
       *[other] Choose { $who }
    }
hld-move-swap = Swap cards with { $who }
hld-move-swap-pair = Swap the cards of { $who }

## What a player is asked to do

hld-task-choose = choose a dinosaur
hld-task-pick = play a Point card
hld-task-add-point-card = discard a Point card and add its value
hld-task-add-effect-card = discard an effect card and add its value
hld-task-look = choose a hand to grab from
hld-task-grab = grab a card
hld-task-swap-neighbour = swap cards with a neighbour
hld-task-swap-others = swap two other players' cards
hld-task-discard = discard up to { hld-cards }
hld-task-peek = look at the deck's top { hld-cards }
hld-task-keep = choose a card to keep
hld-task-invert = decide whether to swap the highest and lowest scores
hld-task-double = decide whether boosts and saps count double
hld-task-instants = play an Instant or pass
hld-task-answer = cancel { $card } or let it happen
hld-task-aim = choose a player for { $card }
hld-task-protect = dodge the Disaster or take it
hld-task-sudden-death = play a Point card in Sudden Death

## The log: a round

hld-chose = { $who } chose { $name }.
hld-drew = { $who } drew { hld-cards }.
hld-drew-cards = { $who } drew { $cards }.
hld-round = Round { $round }: { $disaster } ({ $type }).
hld-redrew = { $who } had no Point card, and drew a new hand.
hld-picked = { $who } chose in secret.
# An item of the list $bids.
hld-bid = { $who } played { $card }
hld-revealed = { $bids }.
hld-strong =
    { GENDER($type) ->
        [meteor] { $who } shrugged off a meteor: +1.
       *[other] { $who } shrugged off the { FORM($type, "disaster") }: +1.
    }
hld-weak =
    { GENDER($type) ->
        [meteor] { $who } dreaded a meteor: -1.
       *[other] { $who } dreaded the { FORM($type, "disaster") }: -1.
    }
hld-tied = Everyone tied! Nobody moved, and the Disaster went under its deck.
hld-won =
    { $n ->
        [0] { $who } scored the most, and stayed put.
        [one] { $who } scored the most, and ran { $n } space.
       *[other] { $who } scored the most, and ran { $n } spaces.
    }
hld-lost = { $who } scored the least.
hld-lost-tied = { $who } tied for the least: Sudden Death!
hld-still-tied = { hld-revealed } Still tied!
hld-no-card = { $who } had no Point card.
hld-no-cards = { $who } had no Point card, so the Disaster went under its deck.
hld-took = { $who } took the Disaster: { $disaster }.
hld-extinct = { $who } had one Disaster too many, and went extinct.
# In the results, under the name of a player who went out.
hld-fate = Too many Disasters, in round { $round }: { $tallies }.
# An item of the list $steps.
hld-steps = { $n } for { $who }
hld-hurried = A step for each Disaster held: { $steps }.
hld-escaped = { $who } escaped, and won the game!
hld-outlasted = { $who } outlasted everyone, and won the game!
hld-draw = After { hld-rounds }, nobody had escaped. The game was a draw.

## The log: Point cards

hld-silenced = { $card } silenced the other effects.
hld-added = { $who } discarded { $card } to add { $n }.
hld-showed = { $who } had to show { $target } every card.
hld-saw = { $who } saw { $cards }.
hld-grabbed = { $who } grabbed a card from { $target }.
hld-grabbed-card = { $who } grabbed { $card } from { $target }.
hld-swapped = { $who } swapped cards with { $target }.
# $pair is two players.
hld-swapped-others = { $who } made { $pair } swap cards.
hld-discarded = { $who } discarded { $card }.
hld-peeked = { $who } looked at { hld-cards } from the deck.
hld-spotted = { $who } spotted { $cards }.
hld-kept = { $who } kept a card.
hld-kept-card = { $who } kept { $card }.
hld-kept-of = { $who } kept a card and discarded { $rest }.
hld-kept-card-of = { $who } kept { $card } and discarded { $rest }.
hld-inverted = { $who } swapped the highest and lowest scores.
hld-doubled = { $who } made boosts and saps count double.

## The log: Instants

# $change has its sign, as in "+2 made 7".
hld-sum = { $change } made { $score }
hld-changed = { $who } played { $card }: { $sum }.
hld-changed-on = { $who } played { $card } on { $target }: { $sum }.
hld-played-invert = { $who } played { $card }, and swapped the highest and lowest scores.
hld-insured = { $who } played { $card }, and the Disaster went under its deck.
hld-redirected = { $who } played { $card }, and sent the Disaster to { $target }.

## The log: a pack's own cards, whose play is told first and then each effect

hld-played = { $who } played { $card }.
hld-played-on = { $who } played { $card } on { $target }.
hld-aimed = { $who } chose { $target } for { $card }.
hld-cancelled = { $card } cancelled the { $answered } that { $who } played.
hld-card-changed = { $card } for { $target }: { $sum }.
hld-card-inverted = { $card } swapped the highest and lowest scores.
hld-card-redirected = { $card } sent the Disaster to { $target }.
hld-saved = { $card } saved { $who }, and the Disaster went under its deck.
# $who is two players.
hld-swapped-scores = { $card } swapped the scores of { $who }.
hld-sent-run =
    { $n ->
        [one] { $card } sent { $who } on { $n } space.
       *[other] { $card } sent { $who } on { $n } spaces.
    }
hld-sent-slip =
    { $n ->
        [one] { $card } sent { $who } back { $n } space.
       *[other] { $card } sent { $who } back { $n } spaces.
    }
hld-recovered = { $card } rid { $who } of { $disaster }.
hld-dropped = { $card } made { $who } drop { $lost }.
# $by is a card.
hld-drew-by = { $who } drew { hld-cards }, thanks to { $by }.
hld-drew-cards-by = { $who } drew { $cards }, thanks to { $by }.

## Warnings before a move that could lose the game

hld-stake-dodge = This Disaster puts you out of the game, and you have a card that stops it.
hld-stake-out = Unless the scores change, you take the Disaster, and it puts you out of the game.
hld-stake-beaten = Unless something changes, { $who } will win the game in this round.

## The coach's reasons. "It" is the move that is suggested

hld-why-flawless = No Disaster takes a point from this dinosaur.
hld-why-saves = It saves your cards for later.
hld-why-saves-best = It saves your highest card for later.
hld-why-could-finish = It could take you all the way to the finish.
hld-why-highest = It is your highest card, and the top score runs.
hld-why-highest-fatal = It is your highest card, and this Disaster would put you out.
hld-why-highest-duel = It is your highest card, and the lowest takes the Disaster.
hld-why-added = With another card added, it can score { $n }.
hld-why-high = It is higher than most Point cards.
hld-why-risk = You can risk a lower card, as you can dodge a Disaster.
hld-why-lowest = It uses up your lowest card.
hld-why-bonus = With your dinosaur's bonus, it is worth { $n }.
hld-why-worth = It is worth { $n }, and a higher score is safer.
hld-why-can-grab = It can take a card from someone's hand.
hld-why-can-peek = It can get you an extra card from the deck.
hld-why-can-swap-neighbour = It can be swapped for a neighbour's card.
hld-why-can-invert = It can turn the lowest score into the highest.
hld-why-can-silence = It stops the effects of the other Point cards.
hld-why-can-discard = It can throw out cards that you do not want.
hld-why-extra-card = It lets you pick an extra card.
hld-why-take-dodge = It gets you a card for dodging a Disaster.
hld-why-take-instant = It gets you an Instant.
hld-why-take-best = It is higher than any card in your hand.
hld-why-take-value = It gets you a card worth { $n }.
hld-why-discard-lowest = It throws out your lowest card, to make room for a new one.
hld-why-room = It makes room in your hand for a new card.
hld-why-double = You hold an Instant that would count double.
hld-why-single = You hold no Instant that would count double.
hld-why-cancel = It can cancel that card.
hld-why-saves-dodge = This Disaster does not put you out, so you can save your dodge for a worse one.
hld-why-hurry = Each Disaster that you hold helps you run.
hld-why-wins = It gets you to the finish!
hld-why-dodge = It sends the Disaster away from you.
hld-why-dodge-fatal = It dodges a Disaster that would put you out.
hld-why-pass = It passes the Disaster on to { $who }.
hld-why-pass-fatal = It passes on a Disaster that could put { $who } out.
hld-why-finish = If the scores stay like this, you reach the finish!
hld-why-stops = It keeps { $who } from the finish, for now.
hld-why-slows = It cuts how far { $who } would run.
hld-why-clear = It gets you off the lowest score, which takes the Disaster.
hld-why-still-clear = It keeps you off the lowest score, for now.
hld-why-top = It gives you the top score, for now.
hld-why-still-top = You already have the top score.
hld-why-run = It lifts your score to { $n }, and the top score gets to run.
hld-why-score = It lifts your score to { $n }.
hld-why-sinks = It gives { $who } the lowest score, for now.
hld-why-recover = It gets rid of one of your Disasters.
hld-why-ahead = It moves you on to space { $n }.
hld-why-back = It sends { $who } back.
hld-why-more-cards = It leaves you with more cards.

## How far along a game is

hld-progress = Leader on space { $space } of { $finish }
# What the players' numbers count.
hld-progress-unit = spaces

## The table in words, for a terminal or a screen reader

hld-view-setup = Set-up
hld-view-round = Round { $round }
hld-view-doubled = Boosts and saps count double.
# $route is a bar that shows how far they have run.
hld-view-player =
    { $alive ->
        [no] { $route }  { CAPITAL($who) }, extinct
       *[yes] { $route }  { CAPITAL($who) }
    }
hld-view-dinosaur = { $who } ({ $about })
hld-view-trait = { $change } { $type }
hld-view-disasters = {"    "}Disasters: { $types }
hld-view-played = {"    "}Played { $card }; score { $score }
hld-view-hand = Your hand:
hld-view-card = {"  "}{ $card }
hld-view-card-rule = {"  "}{ $card }: { $rule }
