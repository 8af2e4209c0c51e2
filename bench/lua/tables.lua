-- Ways of going through tables, for Tethys and for stock Lua alike. Each checks what it finds.
local count = 1000
local names, numbers, objects = {}, {}, {}
for index = 1, 2 * count do
    names[index], numbers[index], objects[index] = "enemy" .. index * 7919 % 10007, index, {}
end

local function set_of(keys, size)
    local set = {}
    for index = 1, size do
        set[keys[index]] = index
    end
    return set
end

local function sum(set)
    local total = 0
    for _, value in pairs(set) do
        total = total + value
    end
    return total
end

local function summing(keys, size)
    local set = set_of(keys, size)
    return function()
        for _ = 1, 100 * count // size do
            assert(sum(set) == size * (size + 1) // 2)
        end
    end
end

local function building(size)
    return function()
        for _ = 1, 20 * count // size do
            assert(sum(set_of(names, size)) == size * (size + 1) // 2)
        end
    end
end

local changing, steady, oldest = set_of(objects, count), set_of(names, count), 1
local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end

return {
    pairs_names = summing(names, count),
    pairs_list = summing(numbers, count),
    pairs_small = summing(names, 4),
    pairs_new = building(count),
    pairs_new_small = building(4),

    pairs_changing = function()
        for _ = 1, 100 do
            for _ = 1, 10 do
                local newest = (oldest + count - 1) % #objects + 1
                changing[objects[newest]], changing[objects[oldest]] = changing[objects[oldest]], nil
                oldest = oldest % #objects + 1
            end
            assert(sum(changing) == count * (count + 1) // 2)
        end
    end,

    next_first = function()
        for _ = 1, 100 * count do
            assert(next(steady))
        end
    end,

    next_walk = function()
        for _ = 1, 100 do
            local key, seen = next(steady), 0
            while key do
                key, seen = next(steady, key), seen + 1
            end
            assert(seen == count)
        end
    end,

    next_queue = function()
        for _ = 1, 10 do
            local queue, taken = set_of(names, count), 0
            while next(queue) do
                queue[next(queue)], taken = nil, taken + 1
                if taken <= count then
                    queue[names[count + taken]] = true
                end
            end
            assert(taken == 2 * count)
        end
    end,

    calls = function() assert(fibonacci(25) == 75025) end,
}
