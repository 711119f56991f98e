from tests.games.happy_little_dinosaurs.table import deal, pass_instants, reveal
from tests.games.reasoned import reasoned

CLEAR = "It gets you off the lowest score, which takes the Disaster."


def test_a_bid_is_the_highest_card_or_saves_it():
    state = deal("2 8", "5", "7", holding=["natural natural"])
    assert "highest card, and this Disaster would put you out" in reasoned(state, "play point-8")[0]
    assert reasoned(state, "play point-2")[0] == "It saves your highest card for later."


def test_a_bid_counts_the_trait_and_the_card_that_it_can_add():
    state = deal("pet-rock 8", "5", "7", dinosaurs=["bronto"])
    assert reasoned(state, "play pet-rock")[0] == "With another card added, it can score 9."


def test_a_boost_must_pass_a_rival_to_get_clear():
    assert reasoned(reveal("4 score-booster", "5", "7"), "play score-booster 0")[0] == CLEAR
    assert CLEAR not in reasoned(reveal("3 score-booster", "5", "7"), "play score-booster 0")


def test_a_weakness_that_is_yet_to_be_counted_is_allowed_for():
    for dinosaur, clear in [("stego", True), ("ceratops", False)]:
        state = reveal("pet-rock 6", "5", "7", dinosaurs=[dinosaur])
        assert (CLEAR in reasoned(state, "add point-6")) == clear


def test_a_sap_keeps_a_rival_from_the_finish_only_if_it_is_enough():
    for track, stopped in [(42, True), (44, False)]:
        state = reveal("5 score-sapper", "8", "4", tracks=[0, track])
        assert ("from the finish" in reasoned(state, "play score-sapper 1")[0]) == stopped


def test_dodging_the_last_disaster():
    state = pass_instants(reveal("4 disaster-insurance", "5", "7", holding=["natural natural"]))
    assert "would put you out" in reasoned(state, "play disaster-insurance")[0]
    assert reasoned(state, "pass") == []


def test_taking_a_disaster_saves_a_dodge_only_if_one_is_held():
    for hand, saved in [("4 disaster-insurance", True), ("4 6", False)]:
        state = pass_instants(reveal(hand, "5", "7"))
        assert ("save your dodge" in reasoned(state, "pass")[0]) == saved


def test_taking_a_disaster_wins_if_its_step_is_the_last():
    for track, wins in [(48, True), (47, False)]:
        state = reveal("4 disaster-insurance", "5", "7", tracks=[track], holding=["natural"])
        assert ("finish" in reasoned(pass_instants(state), "pass")[0]) == wins


def test_no_score_is_praised_that_a_mouth_trap_may_invert():
    assert reasoned(reveal("pet-rock 9", "mouth-trap"), "add point-9") == []
    assert "top score" in " ".join(reasoned(reveal("pet-rock 9", "5"), "add point-9"))


def test_having_the_top_score_is_a_reason_to_pass_and_not_to_spend_a_card():
    state, already = reveal("8 score-sapper", "5"), "You already have the top score."
    assert already in reasoned(state, "pass")
    assert already not in reasoned(state, "play score-sapper 1")
