local expect = require("expect")
local stage = require("stage")

test("a sequence plays its parts in turn, and keeps time", function(game)
    local point, calls, note = { x = 0 }, stage.recorder()
    local whole = tween.sequence({
        { target = point, goals = { x = 10 }, seconds = 0.11 },
        0.11,
        function() note(point.x) end,
        { from = 10, to = 0, seconds = 0.11, set = function(x) point.x = x end },
    }, { times = 10, on_complete = function() note(sys.step_count()) end })
    game:run_until(function() return not whole:active() end)
    expect.equal({ #calls, calls[10], point.x }, { 11, 10, 0 })
    expect.near(calls[11], 3.3 * 60, 1)
end, stage.small)

test("parts that play together last as long as the longest", function(game)
    local point = { x = 0, y = 0 }
    local whole = tween.together({
        { target = point, goals = { x = 1 }, seconds = 1 },
        { sequence = { 0.25, { target = point, goals = { y = 1 }, seconds = 0.5 } } },
    })
    game:advance(0.5)
    expect.near({ point, whole:progress() }, { { x = 0.5, y = 0.5 }, 0.5 })
    game:advance(0.4)
    assert(whole:active())
    game:advance(0.15)
    expect.equal({ whole:active(), point }, { false, { x = 1, y = 1 } })
end, stage.small)

test("the parts of a sequence pause and end with it", function(game)
    local point = { x = 0 }
    local whole = tween.sequence({ { target = point, goals = { x = 60 }, seconds = 1 } }, { times = 0 })
    for _, change in ipairs({ function() end, function() whole:set_paused(true) end, function() whole:set_paused(false) end,
        function() whole:cancel() end }) do
        change()
        game:advance(0.25)
    end
    expect.near(point.x, 30)
end, stage.small)

test("a wrong part is refused before any plays", function()
    expect.error('sequence: part 2: part 1: there is no "second"', tween.sequence, { error, { together = { { second = 1 } } } })
    expect.error("at least a millisecond", tween.sequence, { print }, { times = 0 })
    expect.error("expected a list of parts", tween.together)
    expect.error("expected a list of parts", tween.sequence, { from = 0, to = 1, seconds = 1, set = print })
    expect.error("part 2: expected a time, a function, the id of a message or a table, got nil",
        tween.sequence, { 1, nil, print })
    local change = { target = {}, goals = {}, seconds = 1, easing = "inquad" }
    expect.error("part 2: easing: ", tween.sequence, { 1, change })
    change.easing, change.times = nil, 3
    expect.error("only a `sequence` or a `together` can have `times`", tween.sequence, { change })
    expect.error('there is no "on_complet", only "on_complete", ', tween.sequence, {}, { on_complet = print })
end)

test("a field that is missing when its part begins is reported where the sequence was made", function(game)
    local line = debug.getinfo(1, "l").currentline + 1
    tween.sequence({ 0.05, { target = { alpha = 0 }, goals = { alpah = 1 }, seconds = 1 } })
    expect.error("sequences_test.lua:" .. line .. ": sequence: the field alpah", game.advance, game, 0.1)
end, stage.small)

test("progress takes a sum that has passed 1 by rounding, and goes on where it cannot wait", function()
    local work = task.start(function()
        table.sort({ 2, 1 }, function() return task.progress(1 + 1e-9) end)
    end)
    expect.equal({ work:active(), work:progress() }, { false, 1 })
end)

test("long work goes on over frames, and tells how far it is", function(game)
    local done = 0
    local work = task.start(function()
        for row = 1, 1000 do
            done = row
            task.progress(row / 1000)
        end
    end)
    game:advance_frames(49)
    expect.near({ work:progress(), done / 1000 }, { 0.5, 0.5 }, 0.002)
    game:advance_frames(51)
    expect.equal({ work:active(), work:progress(), done }, { false, 1, 1000 })
    expect.error("only a task can wait", task.progress, 0.5)
end, stage.small)
