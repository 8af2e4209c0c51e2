local party = require("game.party")
local play = require("tests.play")
local progress = require("game.progress")

local function x_of(id)
    return (play.actor(id).sprite:position())
end

local function choose_in_pause(game, text)
    game:press("escape")
    game:click_on(text)
    game:advance(0.1)
end

test("a second player joins at the keyboard, goes through a door with the first, and leaves", function(game)
    game:press("left", 0.2)
    local start = x_of("hero")
    assert(start < 224 and not party.hero(2), "the arrows belong to a lone hero")

    choose_in_pause(game, "Two players")
    game:press("left", 0.5)
    assert(x_of("hero") == start and x_of("hero2") < start - 30)

    play.actor("hero").sprite:teleport(392, 164)
    game:press("d", 0.5)
    assert(net.read("room_name") == "cistern" and party.hero(2))

    choose_in_pause(game, "One player")
    start = x_of("hero")
    game:press("right", 0.2)
    assert(x_of("hero") > start and not party.hero(2), "the arrows belong to a lone hero again")
end, play.FROM_HALL)

test("a hero drops out with their gamepad", function(game)
    play.await(game, "title")
    game:click_on("Two players")
    game:click_on("Play at this machine")
    game:advance(0.1)
    game:press("d")
    game:press("pad1_west")
    assert(party.hero(2))
    game:unplug_gamepad(1)
    game:advance(0.1)
    assert(not party.hero(2))
end, play.FROM_TITLE)

test("a fallen hero rises while the other stands", function(game)
    choose_in_pause(game, "Two players")
    game:press("right_shift")
    progress.current().health[1] = 0
    game:advance(5.5)
    assert(progress.current().health[1] > 0 and play.menu() == "playing")
end, play.FROM_HALL)

test("online, a menu holds only its own player, and a guest drops out and comes back", function(game)
    local match = game:play_online({ players = 2, faults = "delay=60,jitter=20,loss=5" })
    local host, guest = match:machine(1), match:machine(2)
    local function hero(id)
        return match:read(1, "sprite", "hall:/" .. id)
    end
    host:run_until(function() return hero("hero2") end, 5)

    host:press("pause")
    host:hold("d")
    guest:press("left", 0.5)
    assert(hero("hero"):position() == 224 and hero("hero2"):position() < 210)

    match:set_connected(2, false)
    host:run_until(function() return not hero("hero2") end, 5)
    match:set_connected(2, true)
    host:run_until(function() return hero("hero2") end, 10)
    match:finish()
end, play.FROM_TITLE)
