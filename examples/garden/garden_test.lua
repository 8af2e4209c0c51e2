local SMALL = { size = { 240, 176 } }

local function main()
    return objects.main():find("main"):script()
end

test("the spade breaks a pot, which has the coins that the level gives it", function(game)
    game:press("right", 0.55)
    game:press("swing")
    game:advance(0.5)
    assert(main().coins == 2, "there are " .. main().coins)
end, SMALL)

test("the gate keeps the gardener in until the lever is struck", function(game)
    game:press("right", 4)
    assert(main().gardener:position() == 220, "he is at " .. main().gardener:position())
    main().gardener:teleport(168, 64)
    game:press("swing")
    game:advance(0.5)
    main().gardener:teleport(216, 92)
    game:press("right", 1)
    assert(main().level == "Cellar")
    assert(math.abs(audio.group("world"):effects().reverb - 0.6) < 1e-6)
    game:expect_same_after_load(1)
end, SMALL)
