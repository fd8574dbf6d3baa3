def test_from_the_title_to_a_stored_high_score(xvfb, oraksil):
    process = xvfb.launch("invaders", "--level", "7", "--seed", "1062")
    xvfb.xdotool("key", "space", "Return", "keydown", "space")
    xvfb.wait_for("invaders result")
    # The result screen ignores keys for its first second.
    xvfb.xdotool("keyup", "space", "sleep", 2, "key", "w", "a", "d", "Escape")
    xvfb.wait_for("invaders title", times=2)
    xvfb.xdotool("key", "Up", "Return")
    assert process.wait(30) == 0
    ((record,),) = oraksil("records", "invaders", "--json").replies
    assert (record["name"], record["assisted"]) == ("WAD", True)
