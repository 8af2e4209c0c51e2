-- Tweens that are made of others. Each is a job that starts its parts in their turn, and waits as a task does.

local native, debug = ...
local tween, after, type, error = _G.tween, _G.timer.after, type, error
local act, hold, hold_for = native.act, native.hold, native.hold_for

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
        local length = (type(part) == "function" or type(part) == "string") and 0 or is_time(part) and part or nil
        return length, "expected a time, a function, the id of a message or a table, got " .. type(part)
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

-- How far a list of parts has come: in which round, how many it has begun, and for how many of `jobs` it has waited.
local function frame_of(part)
    return { part = part, round = 1, begun = 0, jobs = {}, waited = 0 }
end

-- Gives the job of a part that takes time. That ends and pauses with `whole`.
local function begin(part, whole)
    local options, job = { real_time = whole.real_time, tied_to = whole.tied_to }
    if type(part) == "number" then
        job = after(part, native.nothing, options)
    elseif type(part) ~= "table" then
        act(part)
        return nil
    elseif part.sequence or part.together then
        job = native.start_waiting({ frames = { frame_of(part) }, whole = whole }, options)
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

-- True if the job must then wait.
local function begin_next(job, frame, inner)
    local whole = job.whole or job
    frame.begun = frame.begun + 1
    if frame.part.together then
        frame.jobs[#frame.jobs + 1] = begin(inner, whole)
    elseif type(inner) == "number" then
        hold(job, inner)
        return true
    elseif type(inner) == "table" and (inner.sequence or inner.together) then
        job.frames[#job.frames + 1] = frame_of(inner)
    else
        local other = begin(inner, whole)
        return other and hold_for(job, other)
    end
    return false
end

-- True once it is over, and false if it waits.
local function play(job)
    local whole, frames, loads = job.whole or job, job.frames, native.turn.loads
    while frames[1] and whole:active() do
        local frame = frames[#frames]
        local inner = (frame.part.sequence or frame.part.together)[frame.begun + 1]
        if inner then
            if begin_next(job, frame, inner) or loads ~= native.turn.loads then
                return false
            end
        elseif frame.waited < #frame.jobs then
            frame.waited = frame.waited + 1
            if hold_for(job, frame.jobs[frame.waited]) then
                return false
            end
        elseif frame.round == (frame.part.times or 1) then
            frames[#frames] = nil
        else
            frame.round, frame.begun, frame.jobs, frame.waited = frame.round + 1, 0, {}, 0
        end
    end
    local on_complete = whole:active() and job.on_complete
    job.on_complete = nil
    if on_complete then
        act(on_complete)
    end
    return true
end

local exports = {}

-- An error ends it, as it does a task.
local ending_on_error = { __close = function(guard, cause) guard.job.over = cause ~= nil or guard.job.over end }

function exports.play_sequence(job)
    local _ <close> = setmetatable({ job = job }, ending_on_error)
    if job.length then
        local length = job.length
        job.length, job.reported = nil, 0
        job.clock = begin({ target = job, goals = { reported = 1 }, seconds = length }, job)
    end
    return play(job)
end

function exports.is_whole_sequence(job)
    for _, frame in ipairs(type(job.frames) == "table" and job.frames or { false }) do
        local is_whole = type(frame) == "table" and type(frame.part) == "table" and measure(frame.part, 0)
            and (frame.part.sequence or frame.part.together) and type(frame.jobs) == "table"
            and math.type(frame.round) and math.type(frame.begun) and math.type(frame.waited)
        if not is_whole then
            return false
        end
    end
    return true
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
        return (native.start_waiting({
            frames = { frame_of({ [kind] = parts, times = options.times }) },
            length = length < math.huge and length or nil,
            on_complete = options.on_complete,
            place = place_of_caller() .. kind .. ": ",
        }, options))
    end
end

tween.sequence, tween.together = starter_of("sequence"), starter_of("together")

return exports
