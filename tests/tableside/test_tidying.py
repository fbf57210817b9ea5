from vision import networks


def test_one_games_networks_are_unloaded_when_another_game_begins(rig):
    for _evening in range(2):
        rig.stage.go_home()
        rig.start_game("code-cracker", "AB", {"dice": "camera:pips"})
        rig.settle()
        assert networks._session.cache_info().currsize
    rig.stage.go_home()
    rig.start_game("cracked", "AB", {"cards": "device"})
    assert not networks._session.cache_info().currsize
