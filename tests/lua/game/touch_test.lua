local expect = require("expect")
local stage = require("stage")

local roomy = { size = { 128, 128 } }

local function put(game, id, x, y, phase)
    game:touch(id, x, y, phase)
    game:advance(0.05)
end

test("a finger tells as it begins, moves and ends", function(game)
    local points, note = stage.recorder()
    touch.on_began(note)
    touch.on_moved(note)
    touch.on_ended(note)
    put(game, 7, 10, 20, "began")
    put(game, 7, 12, 24, "moved")
    put(game, 7, 12, 24, "ended")
    expect.equal(points, {
        { id = 7, position = { x = 10, y = 20 }, phase = "began" },
        { id = 7, position = { x = 12, y = 24 }, phase = "moved" },
        { id = 7, position = { x = 12, y = 24 }, phase = "ended" },
    })
end, roomy)

test("the contacts are the fingers that are down", function(game)
    put(game, 1, 10, 20, "began")
    put(game, 2, 30, 40, "began")
    expect.equal(#touch.contacts(), 2)
    put(game, 1, 10, 20, "ended")
    local contacts = touch.contacts()
    expect.equal({ #contacts, contacts[1].id, contacts[1].position }, { 1, 2, { x = 30, y = 40 } })
end, roomy)

test("a short touch is a tap, and a long one is not", function(game)
    local taps, note = stage.recorder()
    touch.on_tapped(note)
    put(game, 1, 10, 20, "began")
    put(game, 1, 10, 20, "ended")
    put(game, 1, 50, 50, "began")
    game:advance(0.5)
    put(game, 1, 50, 50, "ended")
    expect.equal(taps, { { position = { x = 10, y = 20 } } })
end, roomy)

test("a quick stroke is a swipe", function(game)
    local swipes, note = stage.recorder()
    touch.on_swiped(note)
    put(game, 1, 10, 100, "began")
    put(game, 1, 10, 70, "moved")
    put(game, 1, 10, 40, "ended")
    local from, to = { x = 10, y = 100 }, { x = 10, y = 40 }
    expect.near(swipes, { { from = from, to = to, velocity = { x = 0, y = -60 / 0.1 }, direction = "up" } }, 1)
end, roomy)

test("a pinch has the scale since the event before", function(game)
    local pinches, note = stage.recorder()
    touch.on_pinch_updated(note)
    put(game, 1, 10, 50, "began")
    put(game, 2, 30, 50, "began")
    put(game, 2, 50, 50, "moved")
    put(game, 2, 70, 50, "moved")
    expect.near(pinches, {
        { phase = "began", center = { x = 20, y = 50 }, scale = 1 },
        { phase = "moved", center = { x = 30, y = 50 }, scale = 40 / 20 },
        { phase = "moved", center = { x = 40, y = 50 }, scale = 60 / 40 },
    })
end, roomy)

test("the limits of gestures can be changed", function()
    touch.set_limits({ farthest_tap = 5 })
    expect.near({ touch.limits().farthest_tap, touch.limits().longest_tap }, { 5, 0.3 })
end)
