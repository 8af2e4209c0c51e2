-- Tweens that are made of others. Each is a task that starts its parts in their turn.

local native = ...
local task, timer, tween, type, ipairs, error = _G.task, _G.timer, _G.tween, type, ipairs, error
local start_task, wait, wait_for, after = task.start, task.wait, task.wait_for, timer.after

local known_keys = {
    from = true, to = true, set = true, target = true, goals = true, seconds = true, easing = true,
    sequence = true, together = true, times = true,
}

local function is_time(seconds) return type(seconds) == "number" and seconds >= 0 and seconds < math.huge end

local function is_change(part)
    return is_time(part.seconds) and (type(part.target) == "table" and type(part.goals) == "table"
        or type(part.from) == "number" and type(part.to) == "number" and type(part.set) == "function")
end

-- Gives how long a part lasts, or else nil and what is wrong with it.
local function measure(part, depth)
    if type(part) ~= "table" then
        return type(part) == "function" and 0 or is_time(part) and part or nil, "expected a time, a function or a table"
    end
    for key in next, part do
        if not known_keys[key] then
            return nil, ('there is no "%s"'):format(tostring(key))
        end
    end
    local parts, times, length = part.sequence or part.together, part.times or 1, 0
    if type(parts) ~= "table" then
        return is_change(part) and part.seconds or nil, "expected `seconds`, with `from`, `to` and `set` or `target` and `goals`"
    elseif depth > 32 or math.type(times) ~= "integer" or times < 0 then
        return nil, depth > 32 and "parts may be nested 32 deep" or "times: expected a whole number, or 0 for ever"
    end
    for place, inner in ipairs(parts) do
        local own, cause = measure(inner, depth + 1)
        if not own then
            return nil, ("part %d: %s"):format(place, cause)
        end
        length = part.sequence and length + own or math.max(length, own)
    end
    if times ~= 1 and length < 0.001 then
        return nil, "what repeats must take at least a millisecond"
    end
    return times == 0 and math.huge or length * times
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

local function starter_of(kind)
    return function(parts, options)
        local own = {}
        for key, value in next, options or {} do
            own[key] = value
        end
        local plan, on_complete = { [kind] = parts, times = own.times }, own.on_complete
        own.times, own.on_complete = nil, nil
        local length, cause = measure(plan, 0)
        if not length then
            error(("%s: %s"):format(kind, type(parts) == "table" and cause or "expected a list of parts"), 2)
        end
        return start_task(function()
            local whole = native.current_task(kind)
            play(plan, whole)
            if on_complete and whole:active() then
                on_complete()
            end
        end, own)
    end
end

tween.sequence, tween.together = starter_of("sequence"), starter_of("together")

return {}
