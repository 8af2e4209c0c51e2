local expect = require("expect")
local stage = require("stage")

-- Its values count up in the order in which `pairs` must give them.
local function mixed_table()
    local first, second = {}, function() end
    return { [second] = 9, b = 6, [first] = 8, a = 5, [true] = 7, [0.5] = 4, [-1] = 3, [10] = 2, 1 }
end

test("pairs goes in a fixed order", function()
    local seen = {}
    for _, value in pairs(mixed_table()) do
        seen[#seen + 1] = value
    end
    expect.equal(table.concat(seen), "123456789")
end)

test("next goes in the same order, also while its keys are cleared", function()
    local mixed, walked = mixed_table(), {}
    for key, value in next, mixed do
        walked[#walked + 1] = value
        mixed[key] = nil
    end
    expect.equal(table.concat(walked), "123456789")
    expect.equal(next(mixed), nil)
end)

test("pairs skips what is cleared on the way", function()
    local letters, seen = { a = 1, b = 2, c = 3 }, ""
    for key in pairs(letters) do
        letters.b = nil
        seen = seen .. key
    end
    expect.equal(seen, "ac")
end)

test("pairs obeys __pairs", function()
    local seen = ""
    for key in pairs(setmetatable({}, { __pairs = function() return next, { own = 1 } end })) do
        seen = seen .. key
    end
    expect.equal(seen, "own")
end)

test("what pairs gives can be walked again", function()
    local step, letters, first = pairs({ a = 1, b = 2 })
    local seen = ""
    for _ = 1, 2 do
        for key in step, letters, first do
            seen = seen .. key
        end
    end
    expect.equal(seen, "abab")
    expect.equal(select("#", pairs({})), 3)
    expect.equal(step(letters, "a"), "b")
end)

-- Keys of every kind, in the order that the manual gives.
local function ordered_keys()
    local keys = {}
    for number = 1, 70 do
        keys[number] = number
    end
    table.move({ 1000, 1 << 53, (1 << 53) + 1, math.maxinteger, -math.huge, math.mininteger, -2.5, -1, 0, 0.5, math.huge,
        "", "\0", "A", "a", "a\0" }, 1, 16, #keys + 1, keys)
    for number = 100, 180 do
        keys[#keys + 1] = "b" .. number
    end
    for number = 100, 140 do
        keys[#keys + 1] = ("long "):rep(10) .. number
    end
    table.move({ "\xFF", false, true }, 1, 3, #keys + 1, keys)
    for _ = 1, 20 do
        keys[#keys + 1] = math.random(2) == 1 and {} or coroutine.create(print)
    end
    return keys
end

-- Each gives a loop's three values.
local ways_to_walk = {
    pairs,
    function(set) return function(_, key) return next(set, key) end end,
}

local function places_in(set, keys)
    local places = {}
    for place, key in ipairs(keys) do
        places[#places + 1] = set[key] and place or nil
    end
    return places
end

test("the order holds through random changes, also during a walk", function()
    local keys = ordered_keys()
    for round = 1, 30 do
        local set, low = {}, round % 3 == 0 and math.random(#keys - 9) or 1
        local function change(count, share_added, before_removal)
            for _ = 1, count do
                local place = math.random(low, round % 3 == 0 and low + 9 or #keys)
                local added = math.random() < share_added
                if before_removal == nil or added or before_removal(place) then
                    set[keys[place]] = added and place or nil
                end
            end
        end
        for _ = 1, 25 do
            change(math.random(0, 3) ^ 4, math.random())
            local wanted, seen = places_in(set, keys), {}
            expect.equal(select(2, next(set)), wanted[1])
            local changes, length = math.random(0, 1) * math.random(3), math.random(2) == 1 and #keys or math.random(2)
            for _, place in ways_to_walk[math.random(2)](set) do
                seen[#seen + 1] = place
                if #seen == length then
                    break
                end
                -- Only what it has passed is removed. A walk by hand begins at its second key.
                change(#seen > 1 and changes or 0, 0.5, function(other) return other <= place end)
                if math.random(40) == 1 then
                    collectgarbage()
                end
            end
            expect.equal(seen, table.move(wanted, 1, math.min(length, #wanted), 1, {}))
        end
    end
end)

test("a loop does not visit what it appends", function()
    local list, visits = { 1, 2, 3 }, 0
    for _, value in pairs(list) do
        list[#list + 1], visits = value, visits + 1
    end
    expect.equal({ visits, list }, { 3, { 1, 2, 3, 1, 2, 3 } })
end)

test("a walk that was left hides no key from a later call of next", function()
    local list, letters = { 10, 20, 30 }, { x = 1, y = 2, z = 3 }
    expect.equal({ next(list, 1), next(letters, "x") }, { 2, "y", 2 })
    list[4], letters.xx = 40, 4
    expect.equal({ next(list, 3), next(letters, "x") }, { 4, "xx", 4 })
end)

test("a loop that waits skips all that is added meanwhile, however much", function()
    local set, seen = { a = true, m = true, z = true }, ""
    local go_on = coroutine.wrap(function()
        for key in pairs(set) do
            seen = seen .. key
            coroutine.yield()
        end
    end)
    go_on()
    set.b = true
    for number = 1, 1000 do
        set["c" .. number - 1], set["c" .. number] = nil, true
    end
    for _ = 1, 3 do go_on() end
    expect.equal(seen, "amz")
end)

test("a table that has been walked keeps no key from the collector", function()
    local weak = setmetatable({ [{}] = 1, [{}] = 2, kept = 3 }, { __mode = "k" })
    for _ in pairs(weak) do collectgarbage("step") end
    collectgarbage()
    expect.equal({ next(weak, "kept") }, {})
end)

test("a handle is one key, and keeps its place when the collector has taken it", function()
    local scene, layer = screen.scene(), stage.layer()
    local function things_of(sprite, number)
        return { sprite, sprite:body(), sprite:image(), sprite:animator(), sprite:shader(), sprite:layer():drawings(),
            sprite:layer():effects(), ui.find_button(tostring(number)), input.gamepad(number), screen.view(number),
            screen.view(number):camera(), audio.group("group" .. number), profiler.metric("Own", "key" .. number) }
    end
    local function order_of(first, second)
        local numbers, order = {}, {}
        for _, number in ipairs({ first, second }) do
            for _, thing in ipairs(things_of(scene:sprite(tostring(number)), number)) do
                numbers[thing] = number
            end
        end
        for thing, number in pairs(numbers) do
            order[#order + 1] = tostring(thing) .. number
        end
        return order
    end
    screen.add_view(0, 0, 1, 1)
    for number, home in ipairs({ layer, stage.layer() }) do
        local sprite = home:add_sprite({
            name = tostring(number), image = stage.square(), shader = assets.shader("data/glow.frag"),
        })
        sprite:set_body(scene:add_body({ shapes = { { radius = 2 } } }))
        ui.add_button({ text = tostring(number) })
        expect.equal(things_of(sprite, number), things_of(sprite, number))
    end
    local before = order_of(1, 2)
    collectgarbage()
    expect.equal(order_of(2, 1), before)
    expect.equal(#before, 26)
end)
