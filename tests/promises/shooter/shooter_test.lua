local hud = require("hud")

local function count(prefab)
    return #objects.main():objects(prefab)
end

-- Presses Play. Gives the state of the game and the player's sprite.
local function start(game)
    game:press("enter")
    game:run_until(function() return objects.find("player") end, 1)
    return objects.find("main"):script(), objects.find("player"):sprite()
end

-- The same, with no enemies but those that the test spawns.
local function start_alone(game)
    local state, ship = start(game)
    objects.find("waves"):remove()
    return state, ship
end

local function spawn_above(ship, prefab, distance)
    local x, y = ship:position()
    return objects.spawn(prefab, { position = { x, y - distance } })
end

test("Play closes the title and starts the first wave", function(game)
    local title = objects.find("main"):script().menu
    assert(title:exists() and count("player") == 0)
    local state = start(game)
    assert(not title:exists() and state.lives == 3)
    assert(hud.banner:text() == "Wave 1")
    game:run_until(function() return count("drone") >= 2 end, 5)
end)

test("the ship flies until the edge stops it", function(game)
    local _, ship = start_alone(game)
    game:hold("move.left")
    game:run_until(function() return ship:touches_wall() end, 3)
    game:advance(0.2)
    local x = ship:position()
    assert(x > 0 and x < 12, x)
end)

test("a shot destroys a drone, which scores and explodes", function(game)
    local state, ship = start_alone(game)
    local sparks = screen.scene():layer("sparks"):drawings()
    local drone = spawn_above(ship, "drone", 120)
    game:press("fire")
    game:run_until(function() return state.score > 0 end, 2)
    assert(not drone:exists() and count("shot") == 0 and sparks:size() > 0)
    game:run_until(function() return sparks:size() == 0 end, 2)
    assert(hud.score:text() == "000100" and state.lives == 3)
end)

test("two hits at once cost one life, and the shield wears off", function(game)
    local state, ship = start_alone(game)
    spawn_above(ship, "enemy_shot", 20)
    spawn_above(ship, "enemy_shot", 25)
    game:run_until(function() return count("enemy_shot") == 0 end, 2)
    assert(state.lives == 2)
    game:run_until(function() return not objects.find("player"):script().shielded end, 3)
    spawn_above(ship, "drone", 20)
    game:run_until(function() return state.lives == 1 end, 2)
end)

test("a gunship shoots back, and a bomb makes it drop a twin gun", function(game)
    local state, ship = start_alone(game)
    local gunship = spawn_above(ship, "gunship", 200)
    game:run_until(function() return count("enemy_shot") > 0 end, 4)
    game:press("bomb")
    game:run_until(function() return not gunship:exists() end, 1)
    assert(state.bombs == 0 and state.score == 500)
    objects.main():objects("enemy_shot")[1]:remove()
    ship:teleport(objects.main():objects("cell")[1]:sprite():position())
    game:run_until(function() return count("cell") == 0 end, 1)
    game:press("fire")
    assert(count("shot") == 2)
end)

test("the pause menu stops the world, and sets the volume", function(game)
    local state, ship = start_alone(game)
    local drone = spawn_above(ship, "drone", 200):sprite()
    game:press("pause")
    local _, y = drone:position()
    game:press("left")
    game:advance(0.2)
    assert(sys.paused() and select(2, drone:position()) == y)
    assert(audio.master():gain() == 0.75, audio.master():gain())
    game:press("escape")
    game:run_until(function() return select(2, drone:position()) > y end, 1)
    assert(not sys.paused() and not state.menu:exists())
end)

test("giving up clears the field, and saves no score of zero", function(game)
    local state, ship = start(game)
    spawn_above(ship, "drone", 200)
    for _, key in ipairs({ "pause", "tab", "tab", "tab", "enter" }) do
        game:press(key)
    end
    game:run_until(function() return #screen.scene():layer("ships"):sprites() == 0 end, 1)
    assert(not sys.paused() and not state.playing and not saves.exists("scores"))
end)

test("the last life ends the game, and only a better score is saved", function(game)
    for _, points in ipairs({ 700, 200 }) do
        local state = start(game)
        assert(state.score == 0 and state.lives == 3)
        state.lives = 1
        msg.post("main", "enemy_destroyed", { x = 50, y = 50, points = points })
        msg.post("player", "hurt")
        game:run_until(function() return not state.playing end, 1)
        assert(count("player") == 0 and state.menu:exists())
        assert(saves.load("scores").best == 700)
    end
end)
