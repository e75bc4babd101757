from replay.walkthrough.charts import BOTTOM, TOP, chart_of, spaced


def test_a_chart_has_room_for_every_total_and_for_zero():
    chart = chart_of([[10, 130], [10, -35]])
    assert all(TOP <= chart.y(value) <= BOTTOM for value in (-35, 0, 130))
    assert list(chart.levels) == [-50, 0, 50, 100, 150]


def test_deals_are_marked_by_round_numbers_even_after_one_is_thrown_in():
    numbers = [1, 2, 3, 3, *range(4, 27)]
    assert spaced(numbers) == [(6, 5), (11, 10), (16, 15), (21, 20), (26, 25)]
