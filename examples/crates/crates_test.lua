local level = require("level")
local things = require("things")

local SMALL = { size = { 480, 272 } }

local function main()
    return objects.main():find("main"):script()
end

-- Where the loaded cart would run into the hill, if anywhere.
local function obstruction()
    local cargo = { rect = { 0, -39, 2, 38 } }
    return screen.scene():cast_figure(cargo, 440, level.ground, 700, level.ground, { groups = { "tiles" } })
end

test("the hero pushes the crates along", function(game)
    game:press("right", 1.5)
    local x = main().hero:position()
    assert(x > 110, "the hero is stuck at " .. x)
    assert(#screen.scene():overlapping(0, 0, x, 272, { groups = { "crates" } }) <= 1, "the crates have stayed behind")
end, SMALL)

test("a bomb tears the rope", function(game)
    local broken = 0
    screen.scene():on_joint_broke(function() broken = broken + 1 end)
    game:advance(3)
    assert(broken == 0, "it has torn by itself")
    main().hero:teleport(70, 130)
    things.throw_bomb(220, 30, 0)
    game:advance(2)
    assert(broken > 0, "it has held")
end, SMALL)

test("the game can be won, by blasting a way for the loaded cart", function(game)
    for index, crate in ipairs(screen.scene():overlapping(0, 190, 150, 40, { groups = { "crates" } })) do
        crate.body:set_pose(276 + 19 * index, level.ground - 28, 0)
    end
    main().hero:teleport(420, level.ground)
    for _ = 1, 30 do
        local hill = obstruction()
        if hill then
            main().hero:teleport(hill.point.x - 20, level.ground)
            game:press("bomb")
            game:advance(1.2)
        end
    end
    assert(not obstruction(), "the hill is still in the way")

    main().hero:teleport(350, level.ground - 20)
    game:advance(0.5)
    game:press("drive")
    game:set_axis("left_x", 0.7)
    game:run_until(function() return main().delivered >= 3 end, 20)
end, SMALL)
