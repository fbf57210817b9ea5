from table.preferences import LAST_PLAYERS


def test_those_who_sit_out_a_game_for_one_are_seated_again_afterwards(rig):
    rig.start_game("code-cracker", ["Fox", "Owl", "Cat"], {})
    rig.stage.go_home()
    rig.start_game("code-breaker", ["Owl"], {})
    rig.stage.go_home()
    rig.tap("cracked")
    assert "player-2" in rig.tappable()


def test_a_smaller_party_replaces_the_last_one_where_all_had_room(rig):
    rig.start_game("code-cracker", ["Fox", "Owl", "Cat"], {})
    rig.stage.go_home()
    rig.start_game("code-cracker", ["Owl"], {})
    assert rig.memory.get(LAST_PLAYERS) == ("Owl",)


def test_a_double_tap_removes_or_adds_one_player(rig):
    rig.start_game("code-cracker", ["Fox", "Owl", "Cat"], {})
    rig.stage.go_home()
    rig.tap("code-cracker")
    rig.tap_again(rig.tap("player-0"))
    assert "player-1" in rig.tappable()
    rig.tap("player-0")
    rig.tap_again(rig.tap("known-Owl"))
    assert "known-Fox" in rig.tappable()
