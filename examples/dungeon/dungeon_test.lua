local actor = require("game.actor")
local paths = require("game.paths")
local progress = require("game.progress")

local PLAY = { arguments = { "play" }, size = { 400, 240 } }
local TITLE = { size = { 400, 240 } }

local function main()
    return objects.main():find("main"):script()
end

local function hero()
    return main().room:find("hero"):sprite()
end

local function await(game, mode)
    game:run_until(function() return main().mode == mode end, 5)
end

local function steer(game, x, y)
    game:set_axis("left_x", x)
    game:set_axis("left_y", y)
end

local function fend_off(game)
    local x, y = hero():position()
    local enemy = main().room:scene():overlapping(x - 22, y - 26, 44, 44, { groups = { "enemies" } })[1]
    if enemy then
        steer(game, actor.toward(hero(), enemy.sprite:position()))
        game:press("attack")
    end
    return enemy ~= nil
end

-- It stops early if the walk leads out of the room, or ends the game.
local function walk_to(game, x, y)
    local room = main().room
    for _ = 1, 1500 do
        local _, _, distance = actor.toward(hero(), x, y)
        if distance < 4 or main().mode ~= "playing" or main().room:name() ~= room:name() then
            return steer(game, 0, 0)
        end
        if not fend_off(game) then
            steer(game, actor.toward(hero(), paths.next_stop(room:scene(), hero(), x, y)))
            game:advance_frames(1)
        end
    end
    error(("stuck at %.0f, %.0f"):format(hero():position()))
end

local function use(game, id)
    local x, y = main().room:find(id):sprite():position()
    walk_to(game, x, y + 12)
    game:press("talk")
end

local function listen(game)
    await(game, "talking")
    while main().mode == "talking" do
        game:press("talk")
    end
end

local function leave_by(game, id)
    local exit = main().room:find(id):marker()
    walk_to(game, exit.position.x + exit.size.x / 2, exit.position.y + exit.size.y / 2 + 4)
    game:run_until(function() return main().room:name() == exit.properties.room end, 5)
end

test("the game can be won from the title", function(game)
    game:press("enter")
    await(game, "playing")
    leave_by(game, "to_cistern")
    use(game, "chest")
    assert(progress.cell_of("key"))
    leave_by(game, "to_hall")
    use(game, "gate")
    leave_by(game, "to_crypt")
    while main().room:find("warden") do
        walk_to(game, main().room:find("warden"):sprite():position())
        assert(main().mode == "playing", "the warden has won")
    end
    walk_to(game, main().room:find("ember"):sprite():position())
    await(game, "victorious")
    game:press("enter")
    await(game, "title")
end, TITLE)

test("a game continues from the shrine", function(game)
    await(game, "playing")
    leave_by(game, "to_cistern")
    use(game, "chest")
    leave_by(game, "to_hall")
    use(game, "shrine")
    local saved_at = hero():position()
    listen(game)
    for _, key in ipairs({ "escape", "right", "enter" }) do
        game:press(key)
    end
    await(game, "title")
    assert(not objects.collection("cistern"))

    game:press("down")
    game:press("enter")
    await(game, "playing")
    assert(progress.cell_of("key") and objects.collection("cistern"):find("chest"):script().opened)
    assert(hero():position() == saved_at)
end, PLAY)

test("a save in a fight goes on as the game does", function(game)
    leave_by(game, "to_cistern")
    game:hold("move.right")
    game:advance(1)
    game:press("attack")
    game:expect_same_after_load(3)
end, PLAY)

test("the gate stays shut without the key", function(game)
    await(game, "playing")
    use(game, "gate")
    listen(game)
    game:press("move.up", 1)
    assert(main().mode == "playing" and main().room:name() == "hall")
end, PLAY)

test("the pause menu holds the room still", function(game)
    await(game, "playing")
    game:hold("move.up")
    game:advance(0.2)
    game:press("pause")
    local _, before = hero():position()
    game:advance(0.5)
    local _, after = hero():position()
    assert(after == before)
    game:press("escape")
    await(game, "playing")
end, PLAY)

test("a hero who does not fight falls, and can try again", function(game)
    await(game, "playing")
    leave_by(game, "to_cistern")
    game:press("move.right", 3)
    game:run_until(function() return main().mode == "defeated" end, 30)
    game:press("enter")
    await(game, "playing")
    assert(progress.current().health == progress.MAX_HEALTH)
end, PLAY)
