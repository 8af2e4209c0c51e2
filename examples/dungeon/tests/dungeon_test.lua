local bag = require("game.bag")
local play = require("tests.play")
local progress = require("game.progress")

local PLAY = play.FROM_HALL

local function hero()
    return play.actor("hero").sprite
end

local function use(game, id)
    local x, y = play.actor(id).sprite:position()
    hero():teleport(x, y + 11)
    game:press("talk")
    game:advance(0.1)
end

test("a game continues from the shrine", function(game)
    play.visit(game, "cistern", "from_hall")
    use(game, "chest")
    play.visit(game, "hall", "from_cistern")
    use(game, "shrine")
    local saved_at = hero():position()
    game:press("pause")
    game:click_on("Title")
    play.await(game, "title")
    assert(not objects.collection("cistern"))

    game:press("down")
    game:press("enter")
    play.await(game, "playing")
    assert(bag.cell_of("hourglass") and net.read("opened", "cistern:/chest"))
    assert(hero():position() == saved_at)
end, PLAY)

test("a save in a fight goes on as the game does", function(game)
    play.visit(game, "cistern", "from_hall")
    game:hold("move.right")
    game:advance(1)
    game:press("attack")
    game:expect_same_after_load(3)
end, PLAY)

test("the gate stays shut without the key", function(game)
    use(game, "gate")
    while play.menu() == "talking" do
        game:press("talk")
    end
    game:press("move.up", 1)
    assert(play.menu() == "playing" and net.read("room_name") == "hall")
end, PLAY)

test("the pause menu holds the room still", function(game)
    play.visit(game, "crypt", "from_hall")
    game:advance(0.2)
    game:press("pause")
    local _, before = play.actor("warden").sprite:position()
    game:advance(0.5)
    local _, after = play.actor("warden").sprite:position()
    assert(after == before)
    game:press("escape")
    play.await(game, "playing")
end, PLAY)

test("a hero who does not fight the horde falls, and tries again from the shrine", function(game)
    play.visit(game, "vault", "from_ossuary")
    use(game, "shrine")
    play.visit(game, "ossuary", "from_vault")
    game:advance(0.1)
    assert(play.actor("horde").count > 300)
    progress.current().health[1] = 1
    game:run_until(function() return play.menu() == "defeated" end, 15)
    game:press("enter")
    play.await(game, "playing")
    assert(net.read("room_name") == "vault" and progress.current().health[1] == progress.MAX_HEALTH)
end, PLAY)
