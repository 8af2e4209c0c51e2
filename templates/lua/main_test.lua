-- `tethys test .` runs each of these in a new game, without a window.

test("the hero takes the gem to the right", function(game)
    local before = #objects.main():objects("gem")
    game:press("move.right", 1)
    assert(#objects.main():objects("gem") == before - 1)
end)
