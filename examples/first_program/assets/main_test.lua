test("the hero walks right", function(game)
    local hero = objects.find("main"):script().hero
    local x = hero:position()
    game:press("move.right", 0.5)
    assert(hero:position() > x + 40)
end, { size = { 320, 180 } })
