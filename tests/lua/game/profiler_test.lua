local expect = require("expect")
local stage = require("stage")

-- The end of collecting closes the window, which a test could not wait for.
local function collect(work)
    profiler.set_collecting(true)
    work()
    profiler.set_collecting(false)
end

test("a script's metrics reach the profiler", function()
    local metric = profiler.metric("Game", "depth")
    collect(function()
        metric:record(5)
        metric:record(3)
    end)
    local figures = profiler.latest("Game", "depth")
    expect.equal({ figures.count, figures.mean, figures.min, figures.max, figures.last }, { 2, 4, 3, 5, 3 })
end)

test("a metric records nothing while nothing is being collected", function()
    local metric = profiler.metric("Game", "depth")
    metric:record(100)
    collect(function() metric:record(3) end)
    expect.equal(profiler.latest("Game", "depth").max, 3)
end)

test("timing calls the work, and records one sample", function()
    local calls, note = stage.recorder()
    local metric = profiler.metric("Game", "search.cpu.ms")
    collect(function() metric:time(note) end)
    expect.equal({ #calls, profiler.latest("Game", "search.cpu.ms").count }, { 1, 1 })
end)

test("a reset forgets the figures", function()
    local metric = profiler.metric("Game", "depth", "gauge")
    collect(function() metric:record(3) end)
    expect.equal(profiler.latest("Game", "depth").last, 3)
    profiler.reset()
    expect.equal(profiler.latest("Game", "depth"), nil)
end)

test("the overlay is toggled on and off", function(game)
    profiler.toggle_overlay()
    game:advance_frames(1)
    assert(stage.count_lit(game, 0, 40, 200, 1) > 0)
    profiler.toggle_overlay()
    game:advance_frames(1)
    expect.equal(stage.count_lit(game, 0, 40, 200, 1), 0)
end, { size = { 200, 160 } })

test("the overlay asks for the game's own lines", function(game)
    local asked = false
    local function lines()
        asked = true
        return { "Gems: 3" }
    end
    profiler.toggle_overlay({ lines = lines })
    game:advance_frames(1)
    expect.equal(asked, true)
end, { size = { 200, 160 } })

test("scripts have metrics of their own, and a history", function(game)
    profiler.configure({ interval = 60 })
    profiler.set_collecting(true)
    game:advance_frames(3)
    expect.equal({ profiler.is_collecting(), profiler.options().interval }, { true, 60 })
    profiler.set_collecting(false)
    for _, key in ipairs({ "scripts.cpu.ms", "collector.cpu.ms", "callbacks", "memory.kb" }) do
        expect.equal(profiler.history("Lua", key)[1].count, 3)
    end
    expect.equal(type(profiler.hot_lines()), "table")
end, { size = { 32, 32 } })
