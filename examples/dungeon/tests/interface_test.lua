local bag = require("game.bag")
local play = require("tests.play")
local progress = require("game.progress")

local PLAY = { arguments = { "play" }, size = { 800, 480 } }

local function touch(game, x, y, phase)
    game:touch(1, x, y, phase)
    game:advance(0.15)
end

local function middle_of(widget)
    local x, y, width, height = widget:bounds()
    return x + width / 2, y + height / 2
end

local function middle_of_cell(cell)
    local x, y, width, height = objects.main():find("interface"):script().inventory.grid:bounds()
    local across = (cell - 0.5) * height / 2
    return x + (lang.current().right_to_left and width - across or across), y + height / 4
end

-- A player who taps and drags.
local function pointer(tap, drag)
    return {
        go_on = function(game) tap(game, 200, 60) end,
        choose = function(game, text) tap(game, middle_of(assert(ui.find_button(text)))) end,
        open_bag = function(game) tap(game, 200, 12) end,
        move_potion = function(game)
            local x, y = middle_of_cell(2)
            drag(game, x, y, (middle_of_cell(4)))
        end,
        drink = function(game) tap(game, middle_of_cell(4)) end,
    }
end

local PLAYERS = {
    mouse = pointer(function(game, x, y) game:click(x, y) end, function(game, x, y, to)
        game:move_mouse(x, y)
        game:hold("mouse_left")
        game:advance(0.1)
        game:move_mouse(to, y)
        game:advance(0.1)
        game:release("mouse_left")
        game:advance(0.1)
    end),
    touch = pointer(function(game, x, y)
        touch(game, x, y, "began")
        touch(game, x, y, "ended")
    end, function(game, x, y, to)
        touch(game, x, y, "began")
        touch(game, to, y, "moved")
        touch(game, to, y, "ended")
    end),
    gamepad = {
        go_on = function(game) game:press("pad_south") end,
        choose = function(game, text)
            for _ = 1, 4 do
                if not assert(ui.find_button(text)):focused() then
                    game:press("pad_down")
                end
            end
            game:press("pad_south")
        end,
        open_bag = function(game) game:press("pad_north") end,
        move_potion = function(game)
            local onward = lang.current().right_to_left and "pad_left" or "pad_right"
            for _, control in ipairs({ onward, "pad_west", onward, onward, "pad_south" }) do
                game:press(control)
            end
        end,
        drink = function(game) game:press("pad_south") end,
    },
}

local function hear_out(game, player)
    for _ = 1, 8 do
        if not ui.find_button("Farewell.") then
            player.go_on(game)
            game:advance(0.1)
        end
    end
end

local function talk(game, player, picture)
    msg.post("hall:/hermit", "use", { number = 1 })
    play.await(game, "talking")
    hear_out(game, player)
    player.choose(game, "Where is the Ember?")
    game:advance(0.1)
    assert(net.read("speech", "main:/interface") == "way")
    hear_out(game, player)
    picture("talk")
    player.choose(game, "Farewell.")
    play.await(game, "playing")
end

local function rummage(game, player, picture)
    progress.current().health[1] = 1
    player.open_bag(game)
    play.await(game, "bag")
    player.move_potion(game)
    game:advance(0.6)
    assert(bag.cell_of("potion") == 4)
    picture("bag")
    player.drink(game)
    game:advance(0.1)
    assert(progress.current().health[1] == 4 and not bag.cell_of("potion"))
    player.choose(game, "Close")
    play.await(game, "playing")
end

-- Each language's pictures are taken with another device.
local PICTURED_WITH = { en = "mouse", ja = "gamepad", ar = "touch" }

for _, language in ipairs({ "en", "ja", "ar" }) do
    for _, device in ipairs({ "mouse", "gamepad", "touch" }) do
        test(("the hermit and the bag, in %s by %s"):format(language, device), function(game)
            local function picture(name)
                if PICTURED_WITH[language] == device then
                    game:expect_screenshot(("tests/%s-%s.png"):format(name, language))
                end
            end
            lang.set_current(language)
            play.await(game, "playing")
            -- The pictures are of the interface alone.
            for _, layer in ipairs(screen.scene():layers()) do
                layer:set_visible(false)
            end
            game:advance(1)
            talk(game, PLAYERS[device], picture)
            rummage(game, PLAYERS[device], picture)
        end, PLAY)
    end
end
