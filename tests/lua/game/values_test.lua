-- Tables of data come back as they went in, by every way that the engine has.
local expect = require("expect")
local stage = require("stage")

-- Each takes a table, and gives what comes out at the other end.
local ways = {
    ["a save"] = function(data)
        saves.save("slot", data)
        return saves.load("slot")
    end,
    ["a peek at a compressed save"] = function(data)
        saves.save("slot", data, { compressed = true })
        return saves.peek("slot").data
    end,
    ["a message"] = function(data, game)
        msg.post("main", "data", data)
        game:advance_frames(1)
        return table.remove(objects.find("main"):script().heard).message
    end,
    ["a sprite's properties"] = function(data)
        local sprite = stage.sprite()
        sprite:set_properties(data)
        return sprite:properties()
    end,
    ["a layer's properties"] = function(data) return stage.layer({ properties = data }):properties() end,
    ["a saved sprite's properties"] = function(data)
        local sprite = stage.sprite({ name = "kept" })
        sprite:set_properties(data)
        saves.save("slot", {}, { parts = { "sprites" } })
        sprite:set_properties({})
        saves.load("slot", { "sprites" })
        local loaded = sprite:properties()
        sprite:layer():remove()
        return loaded
    end,
    ["spawning"] = function(data)
        local object = objects.spawn("bare", { properties = data })
        object:remove()
        return object:properties()
    end,
    ["a prefab"] = function(data)
        objects.define("fixed", { properties = data })
        return objects.spawn("fixed"):properties()
    end,
    ["a factory"] = function(data, game)
        msg.post(objects.spawn("nest"), "spawn", { properties = data })
        game:advance_frames(1)
        return table.remove(objects.main():objects("bare")):properties()
    end,
}

local function define_prefabs()
    objects.define("bare")
    objects.define("nest", { components = { { type = "factory", settings = { prefab = "bare" } } } })
end

local function one_of(list) return list[math.random(#list)] end

local function random_plain()
    return one_of({
        true, false, 0, 1, -1, 2, 3, 1 << 31, -(1 << 31) - 1, (1 << 53) + 1, math.maxinteger, math.mininteger,
        math.random(0), math.random(), 0.1, 1e300, math.huge, -math.huge, 5e-324,
        "", "1", "true", "x", "y", "#ff0000", "Zoë's 島", "a\0b", "\xff\xfe",
    })
end

local function random_table(depth)
    local function value()
        if depth > 0 and math.random(3) == 1 then
            return random_table(depth - 1)
        end
        return math.random(8) == 1 and one_of({ 1.0, -0.0, 2.0 ^ 53, 0 / 0 }) or random_plain()
    end
    local data = {}
    for place = 1, math.random(0, 1) * math.random(5) do
        data[place] = value()
    end
    for _ = 1, math.random(0, 1) * math.random(5) do
        data[random_plain()] = value()
    end
    if math.random(4) == 1 then
        data[math.random(3)] = nil
    end
    return data
end

local looped = { bag = { {} } }
looped.bag[1].owner = looped

local function nested(depth) return depth == 1 and {} or { nested(depth - 1) } end

for name, way in pairs(ways) do
    test(("any table goes exactly through %s"):format(name), function(game)
        define_prefabs()
        for _ = 1, 150 do
            local data = random_table(3)
            expect.identical(way(data, game), data)
            -- The watchdog counts from here.
            game:advance_frames(1)
        end
    end, { size = { 8, 8 }, seed = 20 })

    test(("what cannot go through %s is refused with its path"):format(name), function(game)
        define_prefabs()
        expect.error("bag[2].use: ", way, { bag = { 1, { use = print } } }, game)
        expect.error("view[true]: a table with __pairs", way, { view = { [true] = setmetatable({}, { __pairs = next }) } }, game)
        expect.error("bag[1].owner: this table holds itself", way, looped, game)
    end, stage.small)

    test(("tables go 60 deep through %s, and not without end"):format(name), function(game)
        define_prefabs()
        expect.equal(way(nested(60), game), nested(60))
        expect.error("nested 64 deep", way, nested(1000), game)
    end, stage.small)
end

test("a section keeps its kinds of number, and its gaps", function()
    expect.identical(sys.section("numbers"), { id = 76561198012345679, low = math.mininteger, real = 1.0, list = { 1, nil, 3 } })
end)

test("a table is saved whichever parts are named", function()
    saves.save("slot", { gold = 99 }, { parts = { "random" } })
    expect.equal(saves.load("slot"), { gold = 99 })
end)

test("loading gives that save's table whichever parts are loaded", function()
    saves.save("a", { name = "a" }, { parts = { "data", "random" } })
    saves.save("b", { name = "b" })
    expect.equal(saves.load("a", { "random" }), { name = "a" })
end)

test("a table that is shared many times over is refused by its size", function()
    local data = { ("x"):rep(1 << 20) }
    for _ = 1, 40 do
        data = { data, data }
    end
    expect.error("128 MiB of text", saves.save, "slot", data)
end)

test("a weak table in a message arrives whole", function(game)
    local item = { 7 }
    msg.post("main", "data", { cache = setmetatable({ item }, { __mode = "v" }) })
    collectgarbage()
    game:advance_frames(1)
    expect.equal(objects.find("main"):script().heard[1].message.cache, { item })
end, stage.small)
