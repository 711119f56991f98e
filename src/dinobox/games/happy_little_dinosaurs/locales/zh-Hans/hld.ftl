## Pieces

hld-type-natural = 自然
hld-type-predatory = 捕食
hld-type-emotional = 情绪
hld-type-meteor = 陨石
hld-tally = { $n }张{ $type }
hld-title = { $name }（{ $n }）

## Figures in the rules

hld-cards = { $n }张牌
hld-rounds = { $n }轮
hld-plain-cards = { $n }张普通点数牌
hld-range = { $low }到{ $high }

## A card's rule, made of the clauses in the next groups

hld-rule = { $deeds }。
hld-rule-if = 如果{ $condition }，{ $deeds }。
hld-rule-when = { $when }，{ $deeds }。
hld-rule-when-if = { $when }，如果{ $condition }，{ $deeds }。
hld-rule-comma = { $first }，{ $next }
hld-rule-and = { $first }，然后{ $last }
hld-rule-per = { $deed }（{ $per }，就算一次）

## What a card does: a clause, with no capital or full stop

hld-do-add-point-card = 弃掉一张点数牌，加上它的点数
hld-do-add-effect-card = 弃掉一张有效果的点数牌，加上它的点数
hld-do-grab = 看一个人的手牌，拿走一张
hld-do-swap-neighbour = 用这张牌换邻座的普通牌
hld-do-swap-others = 交换另外两位玩家的点数牌
hld-do-discard = 弃掉最多{ $n }张手牌
hld-do-peek = 看牌堆顶的{ $n }张牌，留下一张
hld-do-silence = 其他点数牌的效果全都失效
hld-do-may-invert = 你可以交换最高分和最低分
hld-do-double = 你可以让这一轮的加分和减分翻倍
hld-do-boost = 给{ FORM($whom, "score") }加{ $n }分
hld-do-sap = 给{ FORM($whom, "score") }减{ $n }分
hld-do-invert = 交换最高分和最低分
hld-do-insure = 把你要拿的灾难放回灾难牌堆底
hld-do-redirect = 把你要拿的灾难转给别人
hld-do-cancel = 取消一张刚打出的即时牌
hld-do-swap-scores = 和{ $whom }交换分数
hld-do-run = { $whom }前进{ $n }格
hld-do-slip = { $whom }后退{ $n }格
hld-do-recover = { $whom }摆脱一张灾难（最新的那张）
hld-do-draw = { $whom }抽{ $n }张牌
hld-do-drop = { $whom }随机弃掉{ $n }张牌
hld-do-steal = 从{ $whom }手里随机拿走{ $n }张牌

## Whom a card touches. The clauses above choose their verb by its gender

hld-whom-you = 你
hld-whom-anyone = 你选的任意一人
    .score = 任意一人
hld-whom-opponent = 一位对手
hld-whom-opponents = 每位对手
hld-whom-neighbours = 每位邻座
hld-whom-everyone = 每个人
hld-whom-leader = 跑在最前面的人
hld-whom-last = 跑在最后面的人
hld-whom-highest = 分数最高的人
hld-whom-lowest = 分数最低的人
hld-whom-that = 这位玩家
hld-whom-someone = 某个人

## How often, when, and on what condition

hld-per-disaster = 你每有一张灾难
hld-per-opponent = 场上每有一位对手
hld-per-instant = 这一轮每打出过一张即时牌
hld-when-scoring = 算完特性后
hld-when-win = 你赢得这一轮时
hld-when-lose = 你这一轮分数最低时
hld-if-type-natural = 这一轮是自然灾难
hld-if-type-predatory = 这一轮是捕食灾难
hld-if-type-emotional = 这一轮是情绪灾难
hld-if-type-meteor = 这一轮是陨石灾难
hld-if-highest = 你的分数最高
hld-if-lowest = 你的分数最低
hld-if-leader = 你跑在最前面
hld-if-last = 你跑在最后面
hld-if-behind = 你比最前面的人落后至少{ $n }格
hld-if-space = 你已经跑到第{ $n }格
hld-if-disasters = 你有至少{ $n }张灾难
hld-if-no-disasters = 你没有灾难

## Moves

hld-move-pass = 跳过
hld-move-decline = 不用了
hld-move-keep = 留着我的牌
hld-move-accept = 收下灾难
hld-move-no-card = 我没有点数牌
hld-move-allow = 让它生效
hld-move-invert = 交换分数
hld-move-double = 翻倍
hld-move-peek = 看牌堆
hld-move-play = 打出{ $card }
hld-move-add = 加上{ $card }
hld-move-take = 拿走{ $card }
hld-move-discard = 弃掉{ $card }
hld-move-play-on =
    { PERSON($who) ->
        [you] 对自己打出{ $card }
       *[other] 对{ $who }打出{ $card }
    }
hld-move-choose = 我来当{ $name }
hld-move-look = 看{ $who }的手牌
hld-move-aim =
    { PERSON($who) ->
        [you] 选择自己
       *[other] 选择{ $who }
    }
hld-move-swap = 和{ $who }换牌
hld-move-swap-pair = 交换{ $who }的牌

## What a player is asked to do

hld-task-choose = 选一只恐龙
hld-task-pick = 打出一张点数牌
hld-task-add-point-card = 弃掉一张点数牌，加上它的点数
hld-task-add-effect-card = 弃掉一张有效果的牌，加上它的点数
hld-task-look = 选择从谁的手里抓牌
hld-task-grab = 抓走一张牌
hld-task-swap-neighbour = 和邻座换牌
hld-task-swap-others = 交换另外两位玩家的牌
hld-task-discard = 弃掉最多{ $n }张牌
hld-task-peek = 看牌堆顶的{ $n }张牌
hld-task-keep = 选一张牌留下
hld-task-invert = 决定要不要交换最高分和最低分
hld-task-double = 决定要不要让加分和减分翻倍
hld-task-instants = 打出即时牌或跳过
hld-task-answer = 取消“{ $card }”或让它生效
hld-task-aim = 为“{ $card }”选一位玩家
hld-task-protect = 躲开灾难或收下它
hld-task-sudden-death = 在加赛中打出一张点数牌

## The log: a round

hld-chose = { $who }选了{ $name }。
hld-drew = { $who }抽了{ $n }张牌。
hld-drew-cards = { $who }抽到了{ $cards }。
hld-round = 第{ $round }轮：{ $disaster }（{ $type }）。
hld-redrew = { $who }没有点数牌，重新抽了一手牌。
hld-picked = { $who }悄悄选好了。
hld-bid = { $who }的{ $card }
hld-revealed = 亮牌：{ $bids }。
hld-strong = { $who }不怕{ $type }灾难：+1。
hld-weak = { $who }害怕{ $type }灾难：-1。
hld-tied = 大家打平了！谁也没动，灾难回到了牌堆底。
hld-won =
    { $n ->
        [0] { $who }分数最高，不过留在了原地。
       *[other] { $who }分数最高，前进了{ $n }格。
    }
hld-lost = { $who }分数最低。
hld-lost-tied = { $who }并列最低分：加赛！
hld-still-tied = { hld-revealed }还是平局！
hld-no-card = { $who }没有点数牌了。
hld-no-cards = { $who }都没有点数牌了，灾难回到了牌堆底。
hld-took = { $who }收下了灾难：{ $disaster }。
hld-extinct = { $who }的灾难太多，灭绝了。
hld-fate = 第{ $round }轮时灾难太多：{ $tallies }。
hld-steps = { $who }（{ $n }格）
hld-hurried = 每有一张灾难就前进一格：{ $steps }。
hld-escaped = { $who }成功逃生，赢了这一局！
hld-outlasted = { $who }坚持到了最后，赢了这一局！
hld-draw = { $n }轮过去了，谁也没逃出去。这一局是平局。

## The log: Point cards

hld-silenced = “{ $card }”让其他效果都失效了。
hld-added = { $who }弃掉了“{ $card }”，加了{ $n }分。
hld-showed = { $who }只好把手牌都给{ $target }看了。
hld-saw = { $who }看到了{ $cards }。
hld-grabbed = { $who }从{ $target }手里抓走了一张牌。
hld-grabbed-card = { $who }从{ $target }手里抓走了{ $card }。
hld-swapped = { $who }和{ $target }换了牌。
hld-swapped-others = { $who }交换了{ $pair }的牌。
hld-discarded = { $who }弃掉了{ $card }。
hld-peeked = { $who }看了牌堆里的{ $n }张牌。
hld-spotted = { $who }发现了{ $cards }。
hld-kept = { $who }留下了一张牌。
hld-kept-card = { $who }留下了{ $card }。
hld-kept-of = { $who }留下了一张牌，弃掉了{ $rest }。
hld-kept-card-of = { $who }留下了{ $card }，弃掉了{ $rest }。
hld-inverted = { $who }交换了最高分和最低分。
hld-doubled = { $who }让加分和减分翻倍了。

## The log: Instants

hld-sum = { $change }，变成{ $score }分
hld-changed = { $who }打出了“{ $card }”：{ $sum }。
hld-changed-on = { $who }对{ $target }打出了“{ $card }”：{ $sum }。
hld-played-invert = { $who }打出了“{ $card }”，交换了最高分和最低分。
hld-insured = { $who }打出了“{ $card }”，灾难回到了牌堆底。
hld-redirected = { $who }打出了“{ $card }”，把灾难转给了{ $target }。

## The log: a pack's own cards, whose play is told first and then each effect

hld-played = { $who }打出了“{ $card }”。
hld-played-on = { $who }对{ $target }打出了“{ $card }”。
hld-aimed = { $who }为“{ $card }”选了{ $target }。
hld-cancelled = “{ $card }”取消了{ $who }打出的“{ $answered }”。
hld-card-changed = “{ $card }”对{ $target }生效：{ $sum }。
hld-card-inverted = “{ $card }”交换了最高分和最低分。
hld-card-redirected = “{ $card }”把灾难转给了{ $target }。
hld-saved = “{ $card }”救了{ $who }，灾难回到了牌堆底。
hld-swapped-scores = “{ $card }”交换了{ $who }的分数。
hld-sent-run = “{ $card }”让{ $who }前进了{ $n }格。
hld-sent-slip = “{ $card }”让{ $who }后退了{ $n }格。
hld-recovered = “{ $card }”帮{ $who }摆脱了“{ $disaster }”。
hld-dropped = “{ $card }”让{ $who }丢掉了{ $lost }。
hld-drew-by = 多亏了“{ $by }”，{ $who }抽了{ $n }张牌。
hld-drew-cards-by = 多亏了“{ $by }”，{ $who }抽到了{ $cards }。

## Warnings before a move that could lose the game

hld-stake-dodge = 这张灾难会让你出局，而你手里有牌能挡住它。
hld-stake-out = 如果分数不变，你就要收下灾难，然后出局。
hld-stake-beaten = 如果情况不变，{ $who }这一轮就会获胜。

## The coach's reasons. "It" is the move that is suggested

hld-why-flawless = 哪种灾难都不会让这只恐龙减分。
hld-why-saves = 这样能把牌留到以后用。
hld-why-saves-best = 这样能把最大的牌留到以后用。
hld-why-could-finish = 它也许能让你一口气跑到终点。
hld-why-highest = 这是你最大的牌，分数最高的人能前进。
hld-why-highest-fatal = 这是你最大的牌，而这张灾难会让你出局。
hld-why-highest-duel = 这是你最大的牌，出牌最小的人要收下灾难。
hld-why-added = 再加上一张牌，能得到{ $n }分。
hld-why-high = 它比大多数点数牌都大。
hld-why-risk = 你能躲开灾难，所以可以冒险出小一点的牌。
hld-why-lowest = 这样能用掉你最小的牌。
hld-why-bonus = 算上你的恐龙的加分，它值{ $n }分。
hld-why-worth = 它值{ $n }分，分数越高越安全。
hld-why-can-grab = 它能从别人手里拿走一张牌。
hld-why-can-peek = 它能让你从牌堆里多拿一张牌。
hld-why-can-swap-neighbour = 它能换来邻座的牌。
hld-why-can-invert = 它能把最低分变成最高分。
hld-why-can-silence = 它能让其他点数牌的效果失效。
hld-why-can-discard = 它能弃掉你不想要的牌。
hld-why-extra-card = 这样你能多挑一张牌。
hld-why-take-dodge = 这样你能得到一张躲开灾难的牌。
hld-why-take-instant = 这样你能得到一张即时牌。
hld-why-take-best = 它比你手里的牌都大。
hld-why-take-value = 这样你能得到一张{ $n }点的牌。
hld-why-discard-lowest = 弃掉最小的牌，给新牌腾出位置。
hld-why-room = 这样能给新牌腾出位置。
hld-why-double = 你有一张能翻倍的即时牌。
hld-why-single = 你没有能翻倍的即时牌。
hld-why-cancel = 它能取消那张牌。
hld-why-saves-dodge = 这张灾难不会让你出局，躲开灾难的牌可以留到以后。
hld-why-hurry = 你的每张灾难都会催你往前跑。
hld-why-wins = 这样你就到终点啦！
hld-why-dodge = 这样能把灾难赶走。
hld-why-dodge-fatal = 这样能躲开一张会让你出局的灾难。
hld-why-pass = 这样能把灾难转给{ $who }。
hld-why-pass-fatal = 转出去的这张灾难可能让{ $who }出局。
hld-why-finish = 如果分数保持这样，你就到终点啦！
hld-why-stops = 这样能暂时不让{ $who }到终点。
hld-why-slows = 这样能让{ $who }少跑几格。
hld-why-clear = 这样你就不是最低分了，最低分要收下灾难。
hld-why-still-clear = 这样你暂时不会是最低分。
hld-why-top = 这样你暂时是最高分。
hld-why-still-top = 你已经是最高分了。
hld-why-run = 你的分数会升到{ $n }分，分数最高的人能前进。
hld-why-score = 你的分数会升到{ $n }分。
hld-why-sinks = 这样{ $who }暂时是最低分。
hld-why-recover = 这样你能摆脱一张灾难。
hld-why-ahead = 这样你能跑到第{ $n }格。
hld-why-back = 这样能让{ $who }后退。
hld-why-more-cards = 这样你的牌会变多。

## How far along a game is

hld-progress = 领先的人在第{ $space }格，共{ $finish }格
hld-progress-unit = 格

## The table in words, for a terminal or a screen reader

hld-view-setup = 准备
hld-view-round = 第{ $round }轮
hld-view-doubled = 加分和减分翻倍。
hld-view-player =
    { $alive ->
        [no] { $route }  { $who }，已灭绝
       *[yes] { $route }  { $who }
    }
hld-view-dinosaur = { $who }（{ $about }）
hld-view-trait = { $type }{ $change }
hld-view-disasters = {"    "}灾难：{ $types }
hld-view-played = {"    "}打出了{ $card }；{ $score }分
hld-view-hand = 你的手牌：
hld-view-card = {"  "}{ $card }
hld-view-card-rule = {"  "}{ $card }：{ $rule }
