local expect = require("expect")

local function ranked_items()
    local items = {}
    for place = 1, 500 do
        items[place] = { rank = math.random(5), place = place }
    end
    return items
end

test("coroutines that close each other too deep are an error", function()
    local last
    for _ = 1, 1000 do
        local earlier = last
        local function close_earlier()
            assert(not earlier or coroutine.close(earlier))
        end
        last = coroutine.create(function()
            local _ <close> = setmetatable({}, { __close = close_earlier })
            coroutine.yield()
        end)
        coroutine.resume(last)
    end
    expect.equal(coroutine.close(last), false)
end)

test("sort is stable", function()
    local items = ranked_items()
    table.sort(items, function(a, b) return a.rank < b.rank end)
    for place = 2, #items do
        local a, b = items[place - 1], items[place]
        assert(a.rank < b.rank or a.rank == b.rank and a.place < b.place)
    end
end)

test("sort survives an order that contradicts itself", function()
    local items = ranked_items()
    table.sort(items, function() return true end)
    expect.equal(#items, 500)
end)

test("sort leaves the list as it was if a comparison fails", function()
    local list, left = { 5, 3, 4, 1, 2 }, 4
    expect.error("enough", table.sort, list, function(a, b)
        left = left > 0 and left - 1 or error("enough")
        return a < b
    end)
    expect.equal(list, { 5, 3, 4, 1, 2 })
    expect.error("attempt to compare", table.sort, { 1, "x", 2 })
    expect.error("bad argument #2 to", table.sort, list, 7)
end)

-- Each is the double that is nearest to the true value.
test("math is exact to the last bit", function()
    local half, ten = 0.5, 10
    expect.identical(
        { math.sin(1), math.sin(1e22), math.cos(2), math.tan(1), math.asin(half), math.acos(-1), math.atan(-1, -1) },
        { 0.8414709848078965, -0.8522008497671888, -0.4161468365471424, 1.5574077246549023, 0.5235987755982989, math.pi,
            -2.356194490192345 })
    expect.identical({ math.exp(1), math.log(ten), math.log(8, 2), math.log(1000, 10), 2 ^ half, ten ^ 22, ten ^ -half },
        { 2.718281828459045, 2.302585092994046, 3.0, 3.0, 1.4142135623730951, 1e22, 0.31622776601683794 })
end)

test("what randomseed gives repeats the sequence", function()
    local first, second = math.randomseed()
    local drawn = math.random(0)
    math.randomseed(first, second)
    expect.equal(math.random(0), drawn)
    math.randomseed(first, 1)
    assert(math.random(0) ~= drawn)
    expect.error("wrong number of arguments", math.random, 1, 2, 3)
end)

test("a generator of the game's own leaves math.random alone", function()
    local hash, own = sys.state_hash(), sys.new_random(0)
    -- SplitMix64's first.
    expect.equal(own:random(0, math.maxinteger), 0xE220A8397B1DCDAF & math.maxinteger)
    local twin = sys.new_random(own:state())
    expect.equal({ own:random(), own:random(6), own:between(2, 3) }, { twin:random(), twin:random(6), twin:between(2, 3) })
    expect.equal(sys.state_hash(), hash)
    expect.error("interval is empty", own.random, own, 2, 1)
end)

test("the same seed gives the same random number", function()
    math.randomseed(5)
    local drawn = math.random()
    math.randomseed(5)
    expect.equal(math.random(), drawn)
end)

test("a random whole number needs an interval that is not empty", function()
    expect.equal(math.random(3, 3), 3)
    expect.error("interval is empty", math.random, 2, 1)
end)

test("nothing reaches outside the game", function()
    for library, names in pairs({
        [os] = { "execute", "exit", "getenv", "remove", "rename", "tmpname", "setlocale" },
        [io] = { "popen", "read", "stdin", "tmpfile" },
        [debug] = { "getregistry", "sethook", "setlocal", "setmetatable", "setupvalue", "upvaluejoin" },
        [package] = { "loadlib" },
    }) do
        for _, name in ipairs(names) do
            assert(library[name] == nil, name)
        end
    end
    for _, path in ipairs({ "../game/main.lua", "data/../../main.cpp", "/etc/hostname" }) do
        expect.equal({ (io.open(path)), (loadfile(path)), (package.searchpath("x", path)) }, {})
    end
    expect.error("can only be read", assert, io.open("main.lua", "r+"))
    expect.equal(#package.searchers, 2)
end)

test("source can be loaded, and bytecode neither loaded nor made", function()
    expect.equal(load("return x", "chunk", "t", { x = 3 })(), 3)
    expect.error("binary", assert, load("\27Lua", "chunk", "b"))
    expect.equal(rawget(string, "dump"), nil)
end)

test("a finaliser is refused", function()
    expect.error("__gc would run at another moment", setmetatable, {}, { __gc = print })
end)

test("a handle gives the name of its type in place of its metatable", function()
    expect.equal(getmetatable(screen.scene()), "Scene")
end)
