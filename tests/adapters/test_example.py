from examples.q_learning import train


def test_the_example_learns_to_beat_random():
    before, after = train(board="tiny", rounds=1)
    assert before < 100
    assert after > 150
