from hypothesis import given
from hypothesis import strategies as st

from oraksil.core.history import extended


@given(
    st.sampled_from([0, 255, 256, 510]),
    st.lists(st.tuples(st.integers(min_value=0), st.integers(1, 3))),
)
def test_branches_of_a_history_read_as_tuples_would(begun, steps):
    histories, tuples = [(2,) * begun], [(2,) * begun]
    for parent, item in steps:
        histories.append(extended(histories[parent % len(histories)], item))
        tuples.append((*tuples[parent % len(tuples)], item))
    assert histories == tuples
    for history, same in zip(histories, tuples, strict=True):
        assert (len(history), 1 in history, history[-1:]) == (len(same), 1 in same, same[-1:])
        assert hash(history) == hash(same)
