-- Tweens that are made of others. Each is a task that starts its parts in their turn.

local native, debug = ...
local task, timer, tween, type, ipairs, error = _G.task, _G.timer, _G.tween, type, ipairs, error
local start_task, wait, wait_for, after = task.start, task.wait, task.wait_for, timer.after

local known_keys = {
    from = true, to = true, set = true, target = true, goals = true, seconds = true, easing = true,
    sequence = true, together = true, times = true,
}

local is_time = native.is_time

local known_options = { times = "number", on_complete = "function", real_time = "boolean", tied_to = "userdata" }

local function count_keys(list)
    local count = 0
    for _ in next, list do
        count = count + 1
    end
    return count
end

-- These three give how long a part lasts, or else nil and what is wrong with it.
local measure

local function measure_change(part)
    local of_fields = type(part.target) == "table" and type(part.goals) == "table"
    local of_value = type(part.from) == "number" and type(part.to) == "number" and type(part.set) == "function"
    if not is_time(part.seconds) or not (of_fields or of_value) then
        return nil, "expected `seconds`, with `from`, `to` and `set` or `target` and `goals`"
    elseif part.times then
        return nil, "only a `sequence` or a `together` can have `times`"
    end
    for key, goal in next, part.goals or {} do
        if type(goal) ~= "number" then
            return nil, ("the goal %s is no number"):format(tostring(key))
        end
    end
    local known, cause = pcall(tween.ease, part.easing or "linear", 0)
    return known and part.seconds or nil, not known and "easing: " .. cause:gsub("^.-%): ", "") or nil
end

local function measure_list(parts, in_turn, times, depth)
    if type(parts) ~= "table" or parts[1] == nil and next(parts) ~= nil then
        return nil, "expected a list of parts"
    elseif depth > 32 or not math.tointeger(times) or times < 0 then
        return nil, depth > 32 and "parts may be nested 32 deep" or "times: expected a whole number, or 0 for ever"
    end
    local length = 0
    -- A gap, or a key that is no place, shows as a part that is nil.
    for place = 1, count_keys(parts) do
        local own, cause = measure(parts[place], depth + 1)
        if not own then
            return nil, ("part %d: %s"):format(place, cause)
        end
        length = in_turn and length + own or math.max(length, own)
    end
    if times ~= 1 and length < 0.001 then
        return nil, "what repeats must take at least a millisecond"
    end
    return times == 0 and math.huge or length * times
end

function measure(part, depth)
    if type(part) ~= "table" then
        local length = type(part) == "function" and 0 or is_time(part) and part or nil
        return length, "expected a time, a function or a table, got " .. type(part)
    end
    for key in next, part do
        if not known_keys[key] then
            return nil, ('there is no "%s"'):format(tostring(key))
        end
    end
    local parts = part.sequence or part.together
    if parts then
        return measure_list(parts, part.sequence, part.times or 1, depth)
    end
    return measure_change(part)
end

local play

-- Gives the job of a part that takes time. That ends and pauses with `whole`.
local function begin(part, whole)
    local options, job = { real_time = whole.real_time, tied_to = whole.tied_to }
    if type(part) == "function" then
        part()
        return nil
    elseif type(part) == "number" then
        job = after(part, function() end, options)
    elseif part.sequence or part.together then
        job = start_task(function() play(part, whole) end, options)
    else
        -- Only now, as an earlier part may have set them.
        for key in next, part.goals or {} do
            if type(part.target[key]) ~= "number" then
                error(("%sthe field %s of a part's target is no number"):format(whole.place, tostring(key)), 0)
            end
        end
        options.easing = part.easing
        job = part.target and tween.fields(part.target, part.goals, part.seconds, options)
            or tween.start(part.from, part.to, part.seconds, part.set, options)
    end
    job.whole = whole
    return job
end

local function play_once(part, whole)
    local jobs = {}
    for _, inner in ipairs(part.sequence or part.together) do
        if not whole:active() then
            return
        elseif part.together then
            jobs[#jobs + 1] = begin(inner, whole)
        elseif type(inner) == "number" then
            wait(inner)
        elseif type(inner) == "table" and (inner.sequence or inner.together) then
            play(inner, whole)
        else
            local job = begin(inner, whole)
            if job then
                wait_for(job)
            end
        end
    end
    for _, job in ipairs(jobs) do
        wait_for(job)
    end
end

function play(part, whole)
    local round = 0
    repeat
        play_once(part, whole)
        round = round + 1
    until round == (part.times or 1) or not whole:active()
end

-- Such as "main.lua:7: ". It looks past a `pcall`.
local function place_of_caller()
    for level = 3, math.huge do
        local call = debug.getinfo(level, "Sl")
        if not call or call.currentline > 0 then
            return call and ("%s:%d: "):format(call.short_src, call.currentline) or ""
        end
    end
end

local function starter_of(kind)
    return function(parts, options)
        options = native.expect_options(kind .. ": argument 2 (options)", known_options, options)
        local length, cause = measure_list(parts, kind == "sequence", options.times or 1, 0)
        if not length then
            error(("%s: %s"):format(kind, cause), 2)
        end
        local plan, on_complete = { [kind] = parts, times = options.times }, options.on_complete
        local place = place_of_caller() .. kind .. ": "
        return start_task(function()
            local whole = native.current_task(kind)
            whole.place = place
            if length < math.huge then
                local function report(done) whole.reported = done end
                whole.clock = begin({ from = 0, to = 1, seconds = length, set = report }, whole)
            end
            play(plan, whole)
            if on_complete and whole:active() then
                on_complete()
            end
        end, { real_time = options.real_time, tied_to = options.tied_to })
    end
end

tween.sequence, tween.together = starter_of("sequence"), starter_of("together")

return {}
