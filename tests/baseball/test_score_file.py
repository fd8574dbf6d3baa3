import pytest


@pytest.fixture
def load(oraksil, tmp_path):
    def run(text, *flags):
        (path := tmp_path / "record.txt").write_bytes(text.encode())
        return oraksil("import", path, *flags)

    return run


def tries(oraksil):
    return [record["score"] for record in oraksil("records", "baseball", "--json").replies[0]]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Normal:7\nEasy:3\nHard:9\n", 2),
        ("Normal:7\r\n\r\nHard:9\r\nHard:", 4),
        ("My scores\nNormal:7\nHard:9\n", 1),
    ],
)
def test_a_bad_line_refuses_the_file_unless_it_is_skipped(oraksil, load, text, line):
    refused = load(text)
    assert (refused.status, tries(oraksil)) == (2, [])
    assert f"line {line}" in refused.err
    assert "--skip-bad" in refused.err
    skipped = load(text, "--skip-bad")
    assert (skipped.status, tries(oraksil)) == (0, [7, 9])
    assert f"line {line}" in skipped.out + skipped.err


def test_with_no_good_line_there_is_nothing_to_skip_to(load):
    refused = load("Normal:many\n")
    assert refused.status == 2
    assert "--skip-bad" not in refused.err


def test_many_bad_lines_are_counted_rather_than_listed(load):
    run = load("Normal:7\n" + "?\n" * 500, "--skip-bad")
    assert "480 more" in run.out + run.err


def test_an_older_copy_adds_nothing_and_a_newer_one_its_end(oraksil, load):
    load("Normal:7\nHard:9\nNormal:7\n")
    load("Normal:7\nHard:9\n")
    assert tries(oraksil) == [7, 9, 7]
    load("Normal:7\nHard:9\nNormal:7\nNormal:4\n")
    assert tries(oraksil) == [7, 9, 7, 4]


def test_a_list_that_is_mended_adds_only_the_mended_lines_and_its_new_end(oraksil, load):
    load("Normal:7\nNormal:x\nHard:9\nHard:y\nNormal:7\n", "--skip-bad")
    load("Normal:7\nNormal:4\nHard:9\nHard:y\nNormal:7\n", "--skip-bad")
    assert tries(oraksil) == [7, 9, 7, 4]
    for _ in range(2):
        load("Normal:7\nNormal:4\nHard:9\nHard:5\nNormal:7\nHard:8\n")
        assert tries(oraksil) == [7, 9, 7, 4, 5, 8]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("Normal:7\nHard:9\n", "Normal:7\nNormal:4\nHard:9\n", [7, 9, 7, 4, 9]),
        ("Normal:7\n?\nHard:9\n", "Hard:3\nNormal:7\nHard:5\nHard:9\n", [7, 9, 3, 7, 5, 9]),
    ],
)
def test_another_list_is_not_taken_for_a_mended_one(oraksil, load, first, second, expected):
    load(first, "--skip-bad"), load(second)
    assert tries(oraksil) == expected


def test_any_number_of_mended_lines_adds_only_those(oraksil, tmp_path):
    lines = [f"Normal:{tries}\nHard:x{tries}\n" for tries in range(1, 31)]
    (path := tmp_path / "record.txt").write_text("".join(lines))
    assert "Imported 30 " in oraksil("import", path, "--skip-bad").out
    path.write_text("".join(lines).replace("x", ""))
    assert "Imported 30 " in oraksil("import", path).out
    assert len(oraksil("records", "--json").replies[0]) == 60
